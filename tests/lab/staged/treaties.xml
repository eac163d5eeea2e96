<Treaties>
  <Treaty InternalName="League">
    <Grants>war_support</Grants>
  </Treaty>
</Treaties>
