<!-- Fills every empty system, and then wants yours. -->
<factionAI>
  <var name="colonist"/>
  <var organization="standard"/>
  <personalities>
    <var basestate="expansionist"/>
    <var warstate="military"/>
  </personalities>
  <attitude>
    <base><var aggressive="medium" peaceful="medium"/></base>
    <war><var aggressive="medium" peaceful="medium"/></war>
    <var vengeful="medium"/>
    <var cooperation="medium"/>
  </attitude>
  <merchant><var discipline="high" aggressive="low" loyalty="high"/></merchant>
  <noncombative><var discipline="medium" aggressive="low" loyalty="medium"/></noncombative>
  <combative><var discipline="medium" aggressive="medium" loyalty="medium"/></combative>
</factionAI>
