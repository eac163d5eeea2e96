<Personalities>
  <factionAI name="bold"><var boldness="0.9"/></factionAI>
</Personalities>
