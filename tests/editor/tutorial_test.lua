-- luacheck: globals vim
return function(test, editor)
  local same, holds = editor.same, editor.holds

  test("the tutorial can be followed to its end", function()
    local commands = 0
    for _, sample in ipairs(editor.samples("tutorial.md")) do
      if sample.language == "console" then
        for command in ("\n" .. sample.body):gmatch("\n%$ ([^\n]+)") do
          -- The manual's own test plays the long ones in full.
          editor.shell((command:gsub("%-%-games %d+", "--games 1"):gsub("%-%-deals %d+", "--deals 100")))
          commands = commands + 1
        end
      else
        editor.open(sample.label, sample.body)
        if sample.label == "pilgrims/festival.rules" then
          holds(editor.mistakes()[1], "missing line 'INVITATION'")
        elseif sample.label ~= "valley.json" then
          same(editor.mistakes(), {})
        end
        editor.save()
      end
    end
    assert(commands >= 6)
    editor.open("pilgrims/festival.rules")
    same(editor.mistakes(), {})
  end)

  test("mistakes are shown in each kind of file before it is saved, and go when they are mended", function()
    editor.write_tutorial()
    for _, case in ipairs({
      { "sanctuary.rules", "us.piety", "us.peity", "2 'peity': faction has no 'peity'; did you mean 'piety'?" },
      { "treaties.xml", "RELATIONS_NEUTRAL", "RELATIONS_NUETRAL", "did you mean 'RELATIONS_NEUTRAL'?" },
      { "devout.xml", '"high"', '"hihg"', "did you mean 'high'?" },
      { "text/en.json", "{to} to a", "{too} to a", "has no argument 'too'" },
      { "tests/pilgrims.test", "start festival", "start festivol", "12 'festivol': nothing is named 'festivol'" },
      { "tests/pilgrims.test", "opinion%(Avalon, Corinth%)\n", "opinion(Avalon)\n", "'opinion' takes (us, them)" },
      { "tests/pilgrims.test", "advance festival_every", "advance 3 +* 2", "expected a value, but found '*'" },
      { "sanctuary.rules", "subtract 30", 'subtract "😀" + "é" + oops', "'oops': unknown name 'oops'" },
    }) do
      local path = "pilgrims/" .. case[1]
      local sound = editor.text(path)
      editor.open(path, (sound:gsub(case[2], case[3])))
      holds(table.concat(editor.mistakes(), "\n"), case[4])
      editor.open(path, sound)
      same(editor.mistakes(), {})
    end
  end)

  test("a mistake that a mod makes in the rules beneath is shown in the mod", function()
    editor.open("mod/mod.rules", "remove rule goodwill")
    holds(editor.mistakes()[1], "(at standard/")
  end)

  test("a loose file beside two mods does not make them one", function()
    editor.write({
      ["loose.rules"] = "setting fee = 1",
      ["tolls/tolls.rules"] = "setting toll = 3",
      ["tolls/text/en.json"] = "{}",
      ["roads/text/en.json"] = "{}",
    })
    editor.open("roads/roads.rules", "rule road = toll")
    holds(editor.mistakes()[1] or "", "'toll'")
  end)

  test("a mod is read whole, over the mod that it extends, and a test with its own rules", function()
    editor.write({
      ["base/base.rules"] = "setting toll = 3",
      ["top/top.rules"] = "extends base\nrule doubled = 2 * toll",
      ["top/tests/more.rules"] = "rule more = doubled + 1",
    })
    editor.open("top/roads/roads.rules", "rule road = doubled + toll")
    same(editor.mistakes(), {})
    editor.open("top/tests/more.rules")
    same(editor.mistakes(), {})
    editor.open("top/tests/a.test", 'rules "more.rules"\ntest "t"\n  expect more == road - 2 + less\nend')
    same(editor.mistakes(), { "3 'less': nothing is named 'less'" })
    editor.open("game/pom.xml", "<project/>")
    same(editor.mistakes(), {})
  end)

  test("a fixture that takes something away spares only its own tests", function()
    editor.write({
      ["mod/mod.rules"] = "rule toll = 3",
      ["mod/tests/less.rules"] = "remove rule toll\nrule fee = 1",
    })
    editor.open("mod/tests/a.test",
      'test "a"\n  rules "less.rules"\n  expect fee == 1\nend\ntest "b"\n  expect toll == 3\n  expect tol == 3\nend')
    same(editor.mistakes(), { "7 'tol': nothing is named 'tol'; did you mean 'toll'?" })
  end)

  test("the shipped rules, mods and tests have no mistake", function()
    for _, folder in ipairs(vim.fn.glob(editor.project .. "/{rulesets,mods}/*", false, true)) do
      for _, pattern in ipairs({ "/*.rules", "/tests/*.test" }) do
        local paths = vim.fn.glob(folder .. pattern, false, true)
        for _, path in ipairs(pattern == "/*.rules" and { paths[1] } or paths) do
          editor.open(path)
          same({ path, editor.mistakes() }, { path, {} })
          vim.cmd("silent bwipeout")
        end
      end
    end
  end)
end
