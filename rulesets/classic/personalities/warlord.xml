<!-- Attacks at lower odds, is slow to grow cautious, and speaks in threats. -->
<factionAI>
  <var name="warlord"/>
  <var aggression="aggressive"/>
</factionAI>
