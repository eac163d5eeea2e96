<?xml version="1.0" encoding="utf-8"?>
<Treaties>
  <Treaty InternalName="Vassalage" Type="Agreement">
    <DisplayName>Vassalage</DisplayName>
    <Description>We pay them 10% of our income and follow them to war, and they defend us. Needs 10 turns' notice.</Description>
    <Duration>-10</Duration>
    <MatchingTreatyType>Overlordship</MatchingTreatyType>
    <Grants>fealty</Grants>
    <Grants>non_aggression</Grants>
    <Grants>passage</Grants>
    <Calculate InternalName="TributeToOthers" ValueOwner="Player_1">
      <Expression>[revenue] * -0.1</Expression>
    </Calculate>
  </Treaty>

  <Treaty InternalName="Overlordship" Type="Agreement">
    <DisplayName>Overlordship</DisplayName>
    <Description>They pay us 10% of their income and follow us to war, and we defend them. Needs 10 turns' notice.</Description>
    <Duration>-10</Duration>
    <MatchingTreatyType>Vassalage</MatchingTreatyType>
    <Grants>defence</Grants>
    <Grants>non_aggression</Grants>
    <Calculate InternalName="TributeFromOthers" ValueOwner="Player_2">
      <Expression>[revenue] * 0.1</Expression>
    </Calculate>
  </Treaty>
</Treaties>
