<Treaties>
  <Treaty InternalName="Trade"><Duration>-1</Duration></Treaty>
  <Treaty InternalName="Pact"><Duration>30</Duration></Treaty>
  <Treaty InternalName="Alliance"><Duration>-10</Duration></Treaty>
  <Treaty InternalName="Feast"><Duration>0</Duration></Treaty>
</Treaties>
