<factionAI name="devout" inherits="diplomat">
  <var piety="high"/>
  <var vengeful="0.8"/>
</factionAI>
