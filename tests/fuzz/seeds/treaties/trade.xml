<?xml version="1.0" encoding="ISO-8859-1"?>
<Treaties>
  <Treaty InternalName="Trade">
    <Duration>-3</Duration>
    <Calculate InternalName="Share" ValueOwner="Player_1">
      <Expression><![CDATA[([Skill] + 2) * 0.1 / [Later]]]></Expression>
      <Min>0.01</Min><Max>1</Max>
    </Calculate>
    <Calculate InternalName="Later" ValueOwner="Player_2"><Expression>[Income] - -4</Expression></Calculate>
    <Calculate InternalName="Bonus" ValueOwner="Player_1"><Expression>[Bonus] + [Share]</Expression></Calculate>
  </Treaty>
  <Treaty InternalName="Give"><Duration>2</Duration><MatchingTreatyType>Take</MatchingTreatyType></Treaty>
  <Treaty InternalName="Take"><Duration>2</Duration><MatchingTreatyType>Give</MatchingTreatyType></Treaty>
  <Treaty InternalName="Insult"><Duration>0</Duration><SetRelations>AT_WAR</SetRelations></Treaty>
</Treaties>
