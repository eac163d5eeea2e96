<!-- Attacks only at long odds, is quick to grow cautious, and speaks gently. -->
<factionAI>
  <var name="sage"/>
  <var aggression="friendly"/>
</factionAI>
