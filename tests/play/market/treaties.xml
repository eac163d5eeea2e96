<Treaties>
  <Treaty InternalName="Trade" Type="Trade">
    <DisplayName>Open Markets</DisplayName>
    <Description>Merchants come and go.</Description>
    <Duration>-1</Duration>
    <Calculate InternalName="IncomeBonus" ValueOwner="Player_1"><Expression>3</Expression></Calculate>
  </Treaty>
  <Treaty InternalName="League" Type="Agreement">
    <DisplayName>League</DisplayName>
    <Description>Each defends the other.</Description>
    <Duration>-3</Duration>
    <Grants>passage</Grants>
  </Treaty>
  <Treaty InternalName="Airways" Type="Agreement">
    <DisplayName>Airways</DisplayName>
    <Description>Needs wings.</Description>
    <Duration>-1</Duration>
    <Prereq><Type>Tech</Type><Attribute>Wings</Attribute></Prereq>
  </Treaty>
</Treaties>
