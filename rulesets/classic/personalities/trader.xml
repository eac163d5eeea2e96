<!-- Neither seeks war nor shuns it, and speaks of everything as a bargain. -->
<factionAI>
  <var name="trader"/>
  <var aggression="normal"/>
</factionAI>
