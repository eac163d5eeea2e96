std = "min" -- What Lua 5.4 and LuaJIT both have.
max_line_length = 120
max_comment_line_length = 130
exclude_files = { "build*", "**/node_modules" }
files["bindings/lua/entente/ffi.lua"] = { std = "luajit" }
