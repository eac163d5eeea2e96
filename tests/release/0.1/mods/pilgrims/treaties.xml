<Treaties>
  <Treaty InternalName="PilgrimsRoad" Type="Trade">
    <DisplayName>Pilgrims' Road</DisplayName>
    <Description>Each side earns from the other's pilgrims.</Description>
    <Duration>-1</Duration>
    <MinimumRelations>[RELATIONS_NEUTRAL]</MinimumRelations>
    <Calculate InternalName="PilgrimIncome" ValueOwner="Player_2">
      <Expression>[territory] * [piety] * 2</Expression>
    </Calculate>
  </Treaty>
</Treaties>
