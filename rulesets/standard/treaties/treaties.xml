<?xml version="1.0" encoding="utf-8"?>
<!-- Player_1 is whoever holds the treaty. A Duration of -N is open-ended, with N turns' notice.
     [revenue] and [warmth] are rules; value.rules prices a treaty from what is written here. -->
<Treaties>
  <Treaty InternalName="TradeTreaty" Type="Trade">
    <DisplayName>Trade Treaty</DisplayName>
    <Description>Each side gains a share of the other's income, and more as relations warm.</Description>
    <Duration>-1</Duration>
    <MinimumRelations>[RELATIONS_COOL]</MinimumRelations>
    <Calculate InternalName="TradeShare" ValueOwner="Player_2">
      <Expression>[revenue] * 0.05</Expression>
    </Calculate>
    <Calculate InternalName="IncomeBonus" ValueOwner="Player_1">
      <Expression>[TradeShare] * [warmth]</Expression>
    </Calculate>
  </Treaty>

  <Treaty InternalName="TechTreaty" Type="Trade">
    <DisplayName>Research Treaty</DisplayName>
    <Description>Each side gains a share of the other's own research, and more as relations warm.</Description>
    <Duration>-1</Duration>
    <MinimumRelations>[RELATIONS_NEUTRAL]</MinimumRelations>
    <Calculate InternalName="ResearchShare" ValueOwner="Player_2">
      <Expression>[research] * 0.06</Expression>
    </Calculate>
    <Calculate InternalName="ResearchPointsBonus" ValueOwner="Player_1">
      <Expression>[ResearchShare] * [warmth]</Expression>
    </Calculate>
  </Treaty>

  <Treaty InternalName="Non-Aggression Pact" Type="Agreement">
    <DisplayName>Non-Aggression Pact</DisplayName>
    <Description>Neither side may attack without 5 turns' notice, and each may cross the other's land.</Description>
    <Duration>-5</Duration>
    <MinimumRelations>[RELATIONS_COOL]</MinimumRelations>
    <Grants>non_aggression</Grants>
    <Grants>passage</Grants>
  </Treaty>

  <Treaty InternalName="Embargo" Type="Agreement">
    <DisplayName>Embargo</DisplayName>
    <Description>We stop all trade with them. Needs no consent.</Description>
    <Duration>-1</Duration>
    <MatchingTreatyType>Embargoed</MatchingTreatyType>
    <Unilateral>1</Unilateral>
    <Grants>embargo</Grants>
    <Excludes>TradeTreaty</Excludes>
    <Excludes>TechTreaty</Excludes>
  </Treaty>

  <Treaty InternalName="Embargoed" Type="Agreement">
    <DisplayName>Under Embargo</DisplayName>
    <Description>They stop all trade with us.</Description>
    <Duration>-1</Duration>
    <MatchingTreatyType>Embargo</MatchingTreatyType>
  </Treaty>
</Treaties>
