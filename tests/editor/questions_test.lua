-- luacheck: globals vim
local BASE = [[
extends core

# How much we would like to.
# It is never below 0.
rule wish(us, them)   # in points
  greed:  add 10      # everyone has some
  spite:  add 5
  caution: subtract 1
end
fact faction army
enum mood = calm, wary]]

local MOD = [[
extends base
change rule wish
  greed: add 20
  remove spite
  after greed envy: add them.army
end
rule keen(us) = any rival in contacts(us) where wish(us, rival) > 0]]

return function(test, editor)
  local same, holds = editor.same, editor.holds

  test("completion offers what can stand there, in a line that is half typed", function()
    editor.write_tutorial()
    for _, case in ipairs({
      { "a.rules", "rule r(us) = us.pi^", "piety", "goodwill" },
      { "a.rules", "rule r(town: holding) = min(1, town.^", "owner", "piety" },
      { "a.rules", "rule r(us, rival) = opinion(ri^", "rival", "piety" },
      { "a.rules", "scene s(us)\n  let guest = us\n  festival(us, gu^)\nend", "guest", "rival" },
      { "a.rules", "on fest^", "festival_attended", "festival_every" },
      { "a.rules", "change rule war^", "war_desire", "festival" },
      { "a.rules", "change rule wish_to_attend\n  before lo^\nend", "long_way", "goodwill" },
      { "a.rules", "rule r\n  one: su^ 1\nend", "subtract", "goodwill" },
      { "a.rules", "rule r = roll(^)", "obedience_roll", "goodwill" },
      { "a.rules", "mod^", "modifier", "goodwill" },
      { "a.xml", '<factionAI name="x" inherits="de^"/>', "devout", "piety" },
      { "a.xml", '<factionAI name="x"><var piety="h^"/></factionAI>', "high", "devout" },
      { "text/de.json", '{\n  "INVITATION": "{fr^}"\n}', "from", "devout" },
      { "text/de.json", '{\n  "reason.holy^\n}', "reason.holy_road", "devout" },
      { "tests/a.test", 'faction Rome\ntest "t"\n  expect R^\nend', "Rome", "Avalon" },
      { "tests/a.test", 'test "t"\n  expect x because de^\nend', "devotion", "festival_every" },
    }) do
      editor.open("pilgrims/" .. case[1], (case[2]:gsub("%^", "")))
      local offered = editor.completions(case[2]:match("[^\n]*%^"))
      same({ case[2], offered[case[3]] ~= nil, offered[case[4]] ~= nil }, { case[2], true, false })
      vim.cmd("silent bwipeout!")
    end
    editor.open("pilgrims/a.rules", "rule r = fest")
    same(editor.completions("= fest^").festival_every.documentation, "between festivals; 0 for none")
    editor.open("pilgrims/a.rules", "rule r = 1 # fest")
    same(editor.completions("# fest^"), {})
  end)

  test("hover tells of a declaration, its comments, its wording and who changes it", function()
    editor.write({ ["base/base.rules"] = BASE, ["mod/text/en.json"] = '{"reason.envy": "they have <more>"}' })
    editor.open("mod/mod.rules", MOD)
    same(editor.hover("where w^ish"), "```entente\nrule wish(us, them)\n```\n\nHow much we would like to.\n" ..
      "It is never below 0.\nin points\n\nbase/base.rules:5\n\nChanged at mod/mod.rules:2")
    holds(editor.hover("^greed: add 20"), "everyone has some\n\nmod/mod.rules:3\n\nIt replaces base/base.rules:6")
    holds(editor.hover("^envy"), "> they have \\<more\\>")
    holds(editor.hover("us, ^rival"), "rival: faction")
    holds(editor.hover("^contacts"), "builtin contacts(us) -> list of faction")
    same({ editor.ask("hover", "> ^0") }, {})
  end)

  test("the outline and the lenses say which steps a mod replaces", function()
    editor.write({ ["base/base.rules"] = BASE })
    editor.open("mod/mod.rules", MOD)
    local function lenses()
      return vim.tbl_map(function(lens) return lens.range.start.line + 1 .. " " .. lens.command.title end,
        editor.ask("codeLens"))
    end
    same(lenses(), { "2 changes base/base.rules:5  rule wish(us, them)", "3 replaces base/base.rules:6  greed:  add 10",
      "4 removes base/base.rules:7  spite:  add 5", "5 a new step" })
    local outline = editor.ask("documentSymbol")
    same({ #outline, outline[1].name, outline[1].range["end"].line, outline[2].name }, { 2, "wish", 5, "keen" })
    same(vim.tbl_map(function(step) return step.name .. ": " .. step.detail end, outline[1].children),
      { "greed: step, in place of base/base.rules:6", "spite: remove", "envy: step" })
  end)

  test("a definition is found from every kind of file, and in the shipped rules", function()
    editor.write_tutorial()
    for _, case in ipairs({
      { "festival.rules", "by ^wish_to_attend", "rule wish_to_attend" },
      { "festival.rules", "festival(us, ^guest)", "let guest" },
      { "festival.rules", "^PilgrimsRoad", 'InternalName="PilgrimsRoad"' },
      { "festival.rules", "them ^INVITATION", '"INVITATION": {' },
      { "festival.rules", "if ^at_war", "rule at_war" },
      { "treaties.xml", "[^piety]", "trait piety" },
      { "devout.xml", "^piety", "trait piety" },
      { "devout.xml", "^diplomat", 'name="diplomat"' },
      { "text/en.json", "reason.^long_way", "long_way:" },
      { "text/en.json", "personality=^devout", 'name="devout"' },
      { "tests/pilgrims.test", "start ^festival", "scene festival" },
      { "tests/pilgrims.test", "because ^devotion", "devotion:" },
      { "tests/pilgrims.test", "meet ^Avalon", "faction Avalon" },
    }) do
      editor.open("pilgrims/" .. case[1])
      holds(editor.jump(case[2]), case[3])
    end
    editor.open("pilgrims/sanctuary.rules")
    holds(editor.jump("^war_desire"), "rule war_desire")
    assert(not vim.fn.getfperm(vim.fn.expand("%")):find("w"))
    holds(editor.hover("rule ^war_desire"), "Changed at pilgrims/sanctuary.rules:1")
    holds(vim.inspect(editor.ask("codeLens")), "changed at pilgrims/sanctuary.rules:1")
  end)

  test("references are found in files that are not open", function()
    editor.write_tutorial()
    editor.open("pilgrims/piety.rules")
    local found = editor.ask("references", "^piety", { context = { includeDeclaration = false } })
    local files = vim.tbl_map(function(place) return place.uri:match("[^/]+$") end, found)
    table.sort(files)
    same(files, { "devout.xml", "festival.rules", "festival.rules", "sanctuary.rules", "treaties.xml" })
  end)
end
