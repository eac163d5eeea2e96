<!-- Gives land away sooner than fight for it. -->
<factionAI>
  <var name="pacifist"/>
  <var organization="loose"/>
  <personalities>
    <var basestate="exploratory=1, merchant=1"/>
    <var warstate="hippy"/>
  </personalities>
  <attitude>
    <base><var aggressive="low" peaceful="high"/></base>
    <war><var aggressive="low" peaceful="high"/></war>
    <var vengeful="low"/>
    <var cooperation="high"/>
  </attitude>
  <merchant><var discipline="medium" aggressive="low" loyalty="high"/></merchant>
  <noncombative><var discipline="medium" aggressive="low" loyalty="high"/></noncombative>
  <combative><var discipline="low" aggressive="low" loyalty="medium"/></combative>
</factionAI>
