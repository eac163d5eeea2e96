<Treaties>
  <Treaty InternalName="HARBOURS">
    <Duration>-3</Duration>
    <Grants>passage</Grants>
    <Calculate InternalName="Dues" ValueOwner="Player_1"><Expression>[military] / 10</Expression></Calculate>
  </Treaty>
  <Treaty InternalName="WHISPERS">
    <Duration>-1</Duration>
    <Secret>1</Secret>
  </Treaty>
</Treaties>
