<!-- The crews of the personalities of `standard`. -->
<Personalities>
  <factionAI name="conqueror" inherits="conqueror">
    <merchant><var discipline="medium" aggressive="medium" loyalty="medium"/></merchant>
    <noncombative><var discipline="high" aggressive="low" loyalty="medium"/></noncombative>
    <combative><var discipline="high" aggressive="high" loyalty="high"/></combative>
  </factionAI>
  <factionAI name="diplomat" inherits="diplomat">
    <merchant><var discipline="medium" aggressive="low" loyalty="high"/></merchant>
    <noncombative><var discipline="medium" aggressive="low" loyalty="high"/></noncombative>
    <combative><var discipline="medium" aggressive="low" loyalty="high"/></combative>
  </factionAI>
  <factionAI name="explorer" inherits="explorer">
    <merchant><var discipline="low" aggressive="low" loyalty="medium"/></merchant>
    <noncombative><var discipline="high" aggressive="low" loyalty="high"/></noncombative>
    <combative><var discipline="low" aggressive="medium" loyalty="medium"/></combative>
  </factionAI>
  <factionAI name="guardian" inherits="guardian">
    <merchant><var discipline="medium" aggressive="low" loyalty="high"/></merchant>
    <noncombative><var discipline="medium" aggressive="low" loyalty="high"/></noncombative>
    <combative><var discipline="high" aggressive="medium" loyalty="high"/></combative>
  </factionAI>
  <factionAI name="hermit" inherits="hermit">
    <merchant><var discipline="low" aggressive="low" loyalty="high"/></merchant>
    <noncombative><var discipline="low" aggressive="low" loyalty="high"/></noncombative>
    <combative><var discipline="medium" aggressive="medium" loyalty="high"/></combative>
  </factionAI>
  <factionAI name="merchant" inherits="merchant">
    <merchant><var discipline="high" aggressive="low" loyalty="high"/></merchant>
    <noncombative><var discipline="medium" aggressive="low" loyalty="medium"/></noncombative>
    <combative><var discipline="low" aggressive="low" loyalty="low"/></combative>
  </factionAI>
  <factionAI name="opportunist" inherits="opportunist">
    <merchant><var discipline="low" aggressive="medium" loyalty="low"/></merchant>
    <noncombative><var discipline="low" aggressive="low" loyalty="low"/></noncombative>
    <combative><var discipline="low" aggressive="high" loyalty="low"/></combative>
  </factionAI>
  <factionAI name="zealot" inherits="zealot">
    <merchant><var discipline="high" aggressive="medium" loyalty="high"/></merchant>
    <noncombative><var discipline="high" aggressive="medium" loyalty="high"/></noncombative>
    <combative><var discipline="medium" aggressive="high" loyalty="high"/></combative>
  </factionAI>
</Personalities>
