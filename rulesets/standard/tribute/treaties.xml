<?xml version="1.0" encoding="utf-8"?>
<Treaties>
  <Treaty InternalName="GiveTributeTreaty" Type="Agreement">
    <DisplayName>Tribute</DisplayName>
    <Description>We pay them 15% of our income for 20 turns, and they promise us peace.</Description>
    <Duration>20</Duration>
    <MatchingTreatyType>ReceiveTributeTreaty</MatchingTreatyType>
    <Calculate InternalName="TributeToOthers" ValueOwner="Player_1">
      <Expression>[revenue] * -0.15</Expression>
    </Calculate>
  </Treaty>

  <Treaty InternalName="ReceiveTributeTreaty" Type="Agreement">
    <DisplayName>Right to Tribute</DisplayName>
    <Description>They pay us 15% of their income for 20 turns, and we promise them peace.</Description>
    <Duration>20</Duration>
    <MatchingTreatyType>GiveTributeTreaty</MatchingTreatyType>
    <Grants>non_aggression</Grants>
    <Calculate InternalName="TributeFromOthers" ValueOwner="Player_2">
      <Expression>[revenue] * 0.15</Expression>
    </Calculate>
  </Treaty>
</Treaties>
