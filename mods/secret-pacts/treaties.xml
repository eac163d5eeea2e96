<Treaties>
  <Treaty InternalName="SecretPact" Type="Agreement">
    <DisplayName>Secret Pact</DisplayName>
    <Description>Each side joins the other when it is attacked. Nobody else is told.</Description>
    <MinimumRelations>[RELATIONS_NEUTRAL]</MinimumRelations>
    <Grants>non_aggression</Grants>
    <Secret>true</Secret>
  </Treaty>
</Treaties>
