-- luacheck: globals vim
return function(test, editor)
  local same, holds = editor.same, editor.holds

  --- Renames each, and then the mod must be as sound as it was, with no trace of the old names.
  local function rename_all(mod, cases)
    local summary = editor.shell("entente test " .. mod)
    for _, case in ipairs(cases) do
      editor.open(mod .. "/" .. case[1])
      same({ case[2], editor.rename(case[2], case[3]) }, { case[2] })
      vim.cmd("silent wall")
    end
    holds(editor.shell("entente check " .. mod), "0 errors, 0 warnings")
    same(editor.shell("entente test " .. mod), summary)
    for _, case in ipairs(cases) do
      local old = case[2]:match("%^([%w_]+)")
      same(case.is_common and "" or vim.fn.system({ "grep", "-rnw", old, mod }), "")
    end
  end

  test("a rename reaches treaties, personalities, wording and tests", function()
    editor.write_tutorial()
    rename_all("pilgrims", {
      { "piety.rules", "^piety", "zeal" },
      { "festival.rules", "^PilgrimsRoad", "HolyRoad" },
      { "festival.rules", "^INVITATION", "SUMMONS" },
      { "festival.rules", "^stay_home:", "decline" },
      { "festival.rules", "^devotion", "reverence" },
      { "festival.rules", "^came_to_our_festival", "came" },
      { "text/en.json", "^festival_attended", "feasted" },
      { "tests/pilgrims.test", "^festival_every", "feast_gap" },
      { "devout.xml", "^devout", "pious", is_common = true },
    })
    holds(editor.text("pilgrims/text/en.json"), '"personality=pious"')
    holds(editor.text("pilgrims/text/en.json"), '"SUMMONS.decline"')
  end)

  test("a rename follows entities, items, actions, their parameters and their placeholders", function()
    editor.shell({ "cp", "-r", editor.project .. "/mods/blocs", editor.project .. "/mods/promises", "." })
    rename_all("blocs", {
      { "blocs.rules", "^join_bloc", "enlist" },
      { "blocs.rules", "^on_our_team", "team_mate" },
      { "blocs.rules", "entity bloc(^foe)", "target", is_common = true },
      { "blocs.rules", "scene come_to_aid(us, ^victim", "friend", is_common = true },
      { "blocs.rules", "entity ^bloc", "camp", is_common = true },
    })
    holds(editor.text("blocs/blocs.rules"), "find camp(target: foe)")
    holds(editor.text("blocs/blocs.rules"), "sworn_to_a_bloc(victim: friend)")
    holds(editor.text("blocs/text/en.json"), '"entity.camp": "the bloc against {target}"')
    rename_all("promises", {
      { "promises.rules", "item ^promise_of_war", "war_vow" },
      { "promises.rules", "item war_vow(giver, taker, ^foe", "enemy", is_common = true },
      { "promises.rules", "^due: number", "deadline" },
    })
    holds(editor.text("promises/text/en.json"), "go to war with {enemy}")
  end)

  test("a rename that would break or change the rules is refused", function()
    editor.write_tutorial()
    editor.open("pilgrims/festival.rules")
    holds(editor.rename("^goodwill", "cheer"), "belongs to the rules beneath, at standard/")
    holds(editor.rename("^wish_to_attend", "two words"), "a name has only")
    holds(editor.rename("^wish_to_attend", "festival"), "that would make a mistake at")
    holds(editor.rename("^guest", "us"), "already a variable named 'us'")
    holds(editor.rename("add ^20", "x"), "there is no name here")
    editor.open("pilgrims/a.rules", "rule spare(us, them) = 1")
    holds(editor.rename("^spare", "attack_delay"), "something else is already named")
    editor.open("pilgrims/a.rules", "rule spare = (")
    holds(editor.rename("^spare", "other"), "mend the mistakes")
  end)
end
