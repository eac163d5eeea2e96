<!-- Loosely led, quick to shoot, and slow to forgive. -->
<factionAI>
  <var name="raider"/>
  <var organization="loose"/>
  <personalities>
    <var basestate="conquering=1, merchant=1"/>
    <var warstate="guerilla"/>
  </personalities>
  <attitude>
    <base><var aggressive="high" peaceful="low"/></base>
    <war><var aggressive="high" peaceful="low"/></war>
    <var vengeful="high"/>
    <var cooperation="low"/>
  </attitude>
  <merchant><var discipline="low" aggressive="high" loyalty="low"/></merchant>
  <noncombative><var discipline="low" aggressive="medium" loyalty="low"/></noncombative>
  <combative><var discipline="low" aggressive="high" loyalty="medium"/></combative>
</factionAI>
