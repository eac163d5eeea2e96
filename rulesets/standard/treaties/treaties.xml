<?xml version="1.0" encoding="utf-8"?>
<!-- Player_1 is whoever holds the treaty. A Duration of -N is open-ended, with N turns' notice.
     terms.rules defines [warmth] and the permissions; value.rules prices a treaty from what is written here. -->
<Treaties>
  <Treaty InternalName="TradeTreaty" Type="Trade">
    <DisplayName>Trade Treaty</DisplayName>
    <Description>Each side gains a share of the other's income, and more as relations warm.</Description>
    <Duration>-1</Duration>
    <MinimumRelations>[RELATIONS_COOL]</MinimumRelations>
    <Calculate InternalName="TradeShare" ValueOwner="Player_2">
      <Expression>[income] * 0.05</Expression>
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
    <Calculate InternalName="ResearchPointsBonus" ValueOwner="Player_1" Worth="2">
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

  <Treaty InternalName="GiveTributeTreaty" Type="Agreement">
    <DisplayName>Tribute</DisplayName>
    <Description>We pay them 15% of our income for 20 turns.</Description>
    <Duration>20</Duration>
    <MatchingTreatyType>ReceiveTributeTreaty</MatchingTreatyType>
    <Calculate InternalName="TributeToOthers" ValueOwner="Player_1">
      <Expression>[income] * -0.15</Expression>
    </Calculate>
  </Treaty>

  <Treaty InternalName="ReceiveTributeTreaty" Type="Agreement">
    <DisplayName>Right to Tribute</DisplayName>
    <Description>They pay us 15% of their income for 20 turns.</Description>
    <Duration>20</Duration>
    <MatchingTreatyType>GiveTributeTreaty</MatchingTreatyType>
    <Calculate InternalName="TributeFromOthers" ValueOwner="Player_2">
      <Expression>[income] * 0.15</Expression>
    </Calculate>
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

  <Treaty InternalName="Vassalage" Type="Agreement">
    <DisplayName>Vassalage</DisplayName>
    <Description>We pay them 10% of our income and follow them to war, and they defend us. Needs 10 turns' notice.</Description>
    <Duration>-10</Duration>
    <MatchingTreatyType>Overlordship</MatchingTreatyType>
    <Grants>fealty</Grants>
    <Grants>non_aggression</Grants>
    <Grants>passage</Grants>
    <Calculate InternalName="TributeToOthers" ValueOwner="Player_1">
      <Expression>[income] * -0.1</Expression>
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
      <Expression>[income] * 0.1</Expression>
    </Calculate>
  </Treaty>
</Treaties>
