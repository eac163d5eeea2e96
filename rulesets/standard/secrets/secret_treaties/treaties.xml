<?xml version="1.0" encoding="utf-8"?>
<Treaties>
  <Treaty InternalName="SecretDefence" Type="Agreement">
    <DisplayName>Secret Defensive Pact</DisplayName>
    <Description>Each side is called to arms when the other is attacked, for 30 turns. Nobody else is told.</Description>
    <Duration>30</Duration>
    <MinimumRelations>[RELATIONS_NEUTRAL]</MinimumRelations>
    <Grants>defence</Grants>
    <Secret>true</Secret>
  </Treaty>
</Treaties>
