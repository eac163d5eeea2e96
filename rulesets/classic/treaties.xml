<?xml version="1.0" encoding="utf-8"?>
<Treaties>
  <!-- Shows the `peace` flags to the host. The rules decide from the flags alone. -->
  <Treaty InternalName="PeaceTreaty" Type="Peace">
    <DisplayName>Peace Treaty</DisplayName>
    <Duration>-1</Duration>
  </Treaty>
</Treaties>
