-- What no sound client sends.
-- luacheck: globals vim
return function(test, editor)
  local function served(bodies)
    local input = vim.tbl_map(function(body) return ("Content-Length: %d\r\n\r\n%s"):format(#body, body) end, bodies)
    return vim.fn.system({ "entente", "lsp" }, table.concat(input)), vim.v.shell_error
  end

  test("a bad message gets an error, and the server goes on", function()
    local uri = vim.uri_from_fname(vim.fn.getcwd() .. "/mod/a.rules")
    local function at(id, method, line, character)
      local params = { textDocument = { uri = uri }, position = { line = line, character = character } }
      return vim.json.encode({ id = id, method = "textDocument/" .. method, params = params })
    end
    local output, status = served({
      "{", ("["):rep(100000) .. ("]"):rep(100000),
      '{"id": 1, "method": "dance"}',
      '{"id": 2, "method": "textDocument/hover", "params": {"textDocument": 3}}',
      '{"method": "textDocument/didChange", "params": []}',
      vim.json.encode({
        method = "textDocument/didOpen", params = { textDocument = { uri = uri, text = "rule r = 1" } },
      }),
      at(3, "hover", 2147483647, -5), at(4, "completion", 99, 99), at(5, "hover", 0, 5),
      '{"id": 6, "method": "shutdown"}', '{"method": "exit"}',
    })
    for _, part in ipairs({ "-32700", "-32601", "-32602", '"id":3,"jsonrpc":"2.0","result":null', "rule r = 1" }) do
      editor.holds(output, part)
    end
    editor.same(status, 0)
  end)

  test("it tells whoever types at it what it is for", function()
    editor.holds(vim.fn.system({ "entente", "lsp" }, "help\n"), "for an editor to start")
    editor.same(vim.v.shell_error, 1)
  end)
end
