<?xml version="1.0" encoding="utf-8"?>
<!-- The game could give these no effect. -->
<Treaties>
  <Treaty InternalName="TradeTreaty" Remove="true"/>
  <Treaty InternalName="TechTreaty" Remove="true"/>
  <Treaty InternalName="Embargo" Remove="true"/>
  <Treaty InternalName="Embargoed" Remove="true"/>
</Treaties>
