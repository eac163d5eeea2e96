-- Runs inside Neovim, from the project's root, with the manual's own lines for starting the server.
-- luacheck: globals vim
local project = vim.fn.getcwd()
local scratch = vim.fn.tempname()
vim.fn.mkdir(scratch, "p")
vim.env.PATH = vim.fn.fnamemodify(vim.env.ENTENTE, ":p:h") .. ":" .. vim.env.PATH
vim.env.XDG_CACHE_HOME = scratch .. "/.cache"
vim.o.hidden = true
vim.o.shortmess = "aFW"

local editor = dofile(project .. "/tests/editor/editor.lua")(project)
local passed, failed = 0, 0

local function test(name, body)
  local folder = ("%s/a test é%d"):format(scratch, passed + failed)
  vim.fn.mkdir(folder, "p")
  vim.api.nvim_set_current_dir(folder)
  local is_sound, trouble = xpcall(body, debug.traceback)
  vim.cmd("silent! %bwipeout!")
  if is_sound then
    passed = passed + 1
  else
    failed = failed + 1
    io.stdout:write(("FAILED %s\n%s\n"):format(name, trouble))
  end
end

local has_run, trouble = pcall(function()
  assert(load(editor.samples("command-line.md")[1].body))()
  for _, file in ipairs({ "tutorial", "questions", "renaming", "protocol" }) do
    dofile(("%s/tests/editor/%s_test.lua"):format(project, file))(test, editor)
  end
end)
io.stdout:write(has_run and ("%d passed, %d failed\n"):format(passed, failed) or trouble .. "\n")
vim.cmd(has_run and failed == 0 and "qall!" or "cquit")
