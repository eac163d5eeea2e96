-- Reads a ruleset or mod through LÖVE's file system, which holds the game's folder or archive and its save folder.
local filesystem = rawget(_G, "love").filesystem

-- The library reads no other file, but may have advice on its name.
local function may_be_read(path)
    path = "/" .. path:lower()
    return path:find("%.rules$") or path:find("%.xml$") or path:find("/text/[^/]*%.json$")
end

local function read(path)
    return filesystem.read(path) or error(path .. ": this file cannot be read", 0)
end

local function gather(root, inside, files)
    for _, name in ipairs(filesystem.getDirectoryItems(root .. "/" .. inside)) do
        local path = inside .. name
        local whole_path = root .. "/" .. path
        if name:sub(1, 1) ~= "." and path ~= "tests" then
            local sort = (filesystem.getInfo(whole_path) or {}).type
            if sort == "symlink" then
                error(whole_path .. ": a ruleset cannot hold links, which could lead outside it", 0)
            elseif sort == "directory" then
                gather(root, path .. "/", files)
            elseif sort == "file" then
                files[path] = may_be_read(path) and read(whole_path) or ""
            end
        end
    end
    return files
end

--- Gives the layer as files in memory, or as it was if LÖVE does not have it. Raises an error if it cannot be read.
---@param layer string
---@return string|{name: string, files: table<string, string>}
return function(layer)
    local path = layer:gsub("^%./", ""):gsub("/+$", "")
    local is_absolute = layer:find("^[/\\]")
    local info = not is_absolute and filesystem.getInfo(path)
    if not info then
        return layer
    elseif info.type == "file" then
        local folder, name = path:match("^(.-)/?([^/]*)$")
        name = name:lower():find("%.json$") and "text/" .. name or name
        return { name = folder == "" and "." or folder, files = { [name] = read(path) } }
    end
    local files = gather(path, "", {})
    for name in pairs(files) do
        if may_be_read(name) then
            return { name = path, files = files }
        end
    end
    error(path .. ": this folder has no .rules, .xml or text/<language>.json file", 0)
end
