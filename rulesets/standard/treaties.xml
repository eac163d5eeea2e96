<?xml version="1.0" encoding="utf-8"?>
<Treaties>
  <Treaty InternalName="TradeTreaty" Type="Trade">
    <DisplayName>Trade Treaty</DisplayName>
    <Duration>-1</Duration>
    <MinimumRelations>[RELATIONS_NEUTRAL]</MinimumRelations>
    <Calculate InternalName="IncomeBonus" ValueOwner="Player_2">
      <Expression>[income] * 0.03</Expression>
    </Calculate>
  </Treaty>
</Treaties>
