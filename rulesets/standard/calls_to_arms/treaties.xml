<?xml version="1.0" encoding="utf-8"?>
<Treaties>
  <Treaty InternalName="DefensivePact" Type="Agreement">
    <DisplayName>Defensive Pact</DisplayName>
    <Description>Each side is called to arms when the other is attacked. Needs 5 turns' notice.</Description>
    <Duration>-5</Duration>
    <MinimumRelations>[RELATIONS_WARM]</MinimumRelations>
    <Grants>non_aggression</Grants>
    <Grants>defence</Grants>
  </Treaty>

  <Treaty InternalName="AllianceTreaty" Type="Agreement">
    <DisplayName>Alliance</DisplayName>
    <Description>Each side is called to all the other's wars, and may cross its land. Needs 10 turns' notice.</Description>
    <Duration>-10</Duration>
    <MinimumRelations>[RELATIONS_FRIENDLY]</MinimumRelations>
    <SetRelations>[RELATIONS_ALLY]</SetRelations>
    <Grants>non_aggression</Grants>
    <Grants>passage</Grants>
    <Grants>defence</Grants>
    <Grants>war_support</Grants>
  </Treaty>

  <Treaty InternalName="Guarantee" Type="Agreement">
    <DisplayName>Guarantee</DisplayName>
    <Description>We are called to arms when they are attacked. Needs no consent.</Description>
    <Duration>-1</Duration>
    <MatchingTreatyType>Guaranteed</MatchingTreatyType>
    <Unilateral>1</Unilateral>
    <Grants>defence</Grants>
  </Treaty>

  <Treaty InternalName="Guaranteed" Type="Agreement">
    <DisplayName>Protection</DisplayName>
    <Description>They are called to arms when we are attacked.</Description>
    <Duration>-1</Duration>
    <MatchingTreatyType>Guarantee</MatchingTreatyType>
  </Treaty>
</Treaties>
