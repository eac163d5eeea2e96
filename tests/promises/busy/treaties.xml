<Treaties>
  <Treaty InternalName="ALLIANCE">
    <Duration>-4</Duration>
    <SetRelations>[ALLIED]</SetRelations>
    <Grants>passage</Grants>
    <Excludes>VISIT</Excludes>
  </Treaty>
  <Treaty InternalName="VISIT">
    <Duration>9</Duration>
    <Grants For="3">passage</Grants>
    <Grants>non_aggression</Grants>
  </Treaty>
  <Treaty InternalName="CABAL">
    <Duration>-3</Duration>
    <Secret>1</Secret>
  </Treaty>
  <Treaty InternalName="VASSAL">
    <MatchingTreatyType>OVERLORD</MatchingTreatyType>
    <Calculate InternalName="Dues" ValueOwner="Player_2"><Expression>[military] * 0.1</Expression></Calculate>
  </Treaty>
  <Treaty InternalName="OVERLORD"/>
  <Treaty InternalName="SURRENDER">
    <Duration>0</Duration>
    <RequiredRelations>[AT_WAR]</RequiredRelations>
    <SetRelations>[WARM]</SetRelations>
  </Treaty>
  <Treaty InternalName="DUEL">
    <Duration>0</Duration>
    <SetRelations>[AT_WAR]</SetRelations>
  </Treaty>
</Treaties>
