-- What a designer does in Neovim.
-- luacheck: globals vim
local PATIENCE = 120000

return function(project)
  local editor = { project = project }

  function editor.same(actual, wanted)
    if not vim.deep_equal(actual, wanted) then
      error(("wanted %s\nbut got %s"):format(vim.inspect(wanted), vim.inspect(actual)), 2)
    end
  end

  function editor.holds(text, part)
    if not (text or ""):find(part, 1, true) then
      error(("wanted '%s' in:\n%s"):format(part, text), 2)
    end
  end

  --- The fenced blocks of a page of the manual.
  function editor.samples(page)
    local samples = {}
    local text = table.concat(vim.fn.readfile(project .. "/docs/" .. page), "\n")
    for language, label, body in text:gmatch("\n```(%w+) ?([^\n]*)\n(.-)\n```") do
      table.insert(samples, { language = language, label = label, body = body })
    end
    return samples
  end

  --- Shows a file. With `text`, types that in place of what it holds, and does not save it.
  function editor.open(path, text)
    if vim.fn.expand("%:p") ~= vim.fn.fnamemodify(path, ":p") then
      vim.cmd("silent edit " .. vim.fn.fnameescape(path))
    end
    if text then
      vim.api.nvim_buf_set_lines(0, 0, -1, true, vim.split(text, "\n"))
    end
  end

  function editor.save()
    vim.fn.mkdir(vim.fn.expand("%:h"), "p")
    vim.cmd("silent write")
  end

  --- Straight to the disk.
  function editor.write(files)
    for path, text in pairs(files) do
      vim.fn.mkdir(vim.fn.fnamemodify(path, ":h"), "p")
      vim.fn.writefile(vim.split(text, "\n"), path)
    end
  end

  function editor.text(path)
    editor.open(path)
    return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n")
  end

  --- Puts the cursor where the `^` is in `marked`, which is otherwise a part of a line.
  function editor.go_to(marked)
    local part = marked:gsub("%^", "")
    for number, line in ipairs(vim.api.nvim_buf_get_lines(0, 0, -1, true)) do
      local at = line:find(part, 1, true)
      if at then
        vim.wo.virtualedit = "onemore"
        return vim.api.nvim_win_set_cursor(0, { number, at + marked:find("^", 1, true) - 2 })
      end
    end
    error("no line has " .. part, 2)
  end

  --- Gives the result, or nothing and the error's message.
  function editor.ask(method, marked, more)
    if marked then
      editor.go_to(marked)
    end
    assert(vim.wait(PATIENCE, function() return next(vim.lsp.buf_get_clients(0)) ~= nil end, 5), "no server")
    local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), more or {})
    local _, reply = next(assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, PATIENCE)))
    return reply.result, reply.error and reply.error.message
  end

  --- Of the file that is shown, each as `LINE 'underlined': message`.
  function editor.mistakes()
    -- The server tells of mistakes when it has nothing else to answer, so before it answers the second.
    editor.ask("documentSymbol")
    editor.ask("documentSymbol")
    vim.wait(0)
    return vim.tbl_map(function(found)
      local line = vim.fn.getline(found.lnum + 1)
      return ("%d '%s': %s"):format(found.lnum + 1, line:sub(found.col + 1, found.end_col), found.message)
    end, vim.diagnostic.get(0))
  end

  function editor.hover(marked)
    return assert(editor.ask("hover", marked), "nothing to tell of " .. marked).contents.value
  end

  --- The labels, as a set.
  function editor.completions(marked)
    local labels = {}
    for _, item in ipairs(assert(editor.ask("completion", marked))) do
      labels[item.label] = item
    end
    return labels
  end

  --- Gives the line that it leads to.
  function editor.jump(marked)
    vim.lsp.util.jump_to_location(assert(editor.ask("definition", marked), "nowhere to go"), "utf-16")
    return vim.api.nvim_get_current_line()
  end

  --- Gives why it was refused, if it was.
  function editor.rename(marked, name)
    local edit, refusal = editor.ask("rename", marked, { newName = name })
    if edit then
      vim.lsp.util.apply_workspace_edit(edit, "utf-16")
    end
    return refusal
  end

  --- Gives the output of a command that must succeed.
  function editor.shell(command)
    local output = vim.fn.system(command)
    assert(vim.v.shell_error == 0, output)
    return output
  end

  function editor.write_tutorial()
    for _, sample in ipairs(editor.samples("tutorial.md")) do
      editor.write(sample.language == "console" and {} or { [sample.label] = sample.body })
    end
  end

  return editor
end
