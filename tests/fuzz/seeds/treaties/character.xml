<factionAI>
  <var name = "bold"/> <!-- a remark -->
</factionAI>
