-- Written by `./dev generate` from src/api/operations.txt. Do not edit.

--- What sort of thing an id names. An `entity` is any of those that a ruleset declares.
---@alias entente.Kind
---| "faction"
---| "region"
---| "holding"
---| "unit"
---| "knowledge"
---| "entity"

--- Who runs a faction: the ruleset, a human, or the host's own AI.
---@alias entente.Controller
---| "engine"
---| "human"
---| "host"

--- What a fact or a piece of state belongs to. `other` is an entity, an enum, or any other two keys.
---@alias entente.Scope
---| "world"
---| "faction"
---| "region"
---| "holding"
---| "unit"
---| "knowledge"
---| "pair"
---| "faction_in_region"
---| "faction_with_knowledge"
---| "other"

--- Whether a mistake stops a file from loading.
---@alias entente.Severity
---| "warning"
---| "error"

--- A new faction.
---@class entente.FactionDef
---@field name string?
---@field personality string?
---@field controller entente.Controller?
---@field dormant boolean? It exists, but takes no part until it is woken.
---@field key entente.Wide? The host's own number for it: unique within its kind, or 0.

--- A new region.
---@class entente.RegionDef
---@field name string?
---@field key entente.Wide? The host's own number for it: unique within its kind, or 0.

--- A new holding or unit.
---@class entente.AssetDef
---@field name string?
---@field owner entente.Id?
---@field region entente.Id?
---@field x number?
---@field y number?
---@field key entente.Wide? The host's own number for it: unique within its kind, or 0.

--- How much of a step to run.
---@class entente.StepOptions
---@field faction entente.Id? Run this faction's turn alone.
---@field budget integer? Stop once this much work is done. Work is counted, not timed.

--- One thing that `from` gives to, or does for, `to`.
---@class entente.Item
---@field kind string
---@field from entente.Id
---@field to entente.Id
---@field args table<string, entente.Value>

--- One step of a rule that took effect.
---@class entente.Reason
---@field key string
---@field value number Its change to the score. A decision's reasons add up to the score.
---@field decisive boolean It vetoed, or returned the result.
---@field args table<string, entente.Value>
---@field file string
---@field line integer
---@field because entente.Reason[] The reasons of the rules that the step called.
---@field text string?

--- What a rule gave, and why.
---@class entente.Verdict
---@field value entente.Value None after a veto.
---@field why entente.Reason[]

--- Whether a faction would take a deal, and why.
---@class entente.Appraisal
---@field accepted boolean
---@field verdict entente.Verdict

--- Something that has happened.
---@class entente.Event
---@field number integer
---@field tick integer
---@field type string
---@field key string For speech, prompts, answers and orders: which line or order.
---@field id integer The prompt, order or war concerned.
---@field from entente.Id?
---@field to entente.Id?
---@field args table<string, entente.Value>
---@field why entente.Reason[] Why `from` did this, if the engine runs it.
---@field secret boolean Only `from`, `to` and the `audience` know of it.
---@field audience entente.Id[]
---@field why_told entente.Reason[] For an AI's answer: its reasons as far as `to` may know them.
---@field text string? Empty if it is not worth telling.

--- One answer to a prompt.
---@class entente.Option
---@field key string
---@field value entente.Value What a computed option stands for; none for a fixed one.
---@field dimmed string The key of the reason why it cannot be chosen; empty if it can.
---@field choice entente.Value What `answer` takes to pick it.
---@field text string?

--- A question that waits for a human or for the host's own AI. An offer is a prompt with a `deal` argument.
---@class entente.Prompt
---@field id integer
---@field key string
---@field from entente.Id?
---@field to entente.Id
---@field args table<string, entente.Value>
---@field options entente.Option[]
---@field default_option integer Which option the first step at or after the deadline takes.
---@field deadline integer
---@field text string?

--- Something that a faction could do, with one choice of its arguments.
---@class entente.Action
---@field name string
---@field other entente.Id? None if it is aimed at nobody.
---@field args table<string, entente.Value>
---@field needs table<string, entente.Value> The arguments that are left to the player, each with the name of its type.
---@field dimmed entente.Reason? Why it cannot be done now; none if it can.
---@field text string?

--- Something that could go into a deal.
---@class entente.Ware
---@field item entente.Item
---@field most table<string, entente.Value> For each number that the player chooses, the most that it can be, if any.
---@field dimmed entente.Reason? Why it cannot go in now; none if it can.
---@field text string?

--- One of the things that a ruleset declares with `entity`.
---@class entente.Entity
---@field id entente.Id
---@field kind string
---@field fields table<string, entente.Value>
---@field text string?

--- Something for the host to confirm and carry out, or reject.
---@class entente.Order
---@field id integer
---@field key string
---@field from entente.Id?
---@field to entente.Id?
---@field args table<string, entente.Value>

--- A treaty in force.
---@class entente.Treaty
---@field name string
---@field from entente.Id
---@field to entente.Id
---@field signed_at integer
---@field ends_at integer The first tick without it; -1 while it is open-ended.
---@field notice_by entente.Id?

--- Two factions that fight each other in a war.
---@class entente.Front
---@field attacker entente.Id
---@field defender entente.Id

--- A war, with all who take part.
---@class entente.War
---@field id integer
---@field began integer
---@field attackers entente.Id[]
---@field defenders entente.Id[]
---@field fronts entente.Front[]

--- One candidate that a watched faction weighed, whether or not it acted.
---@class entente.Deliberation
---@field tick integer
---@field decider entente.Id
---@field scene string
---@field rule string
---@field candidate entente.Value
---@field arguments entente.Value[]
---@field verdict entente.Verdict
---@field threshold entente.Value The score that it had to exceed; none if any would do.
---@field chosen boolean

--- How often one step of a rule took effect.
---@class entente.StepCount
---@field rule string
---@field step string
---@field file string
---@field line integer
---@field times integer

--- A faction as it stands.
---@class entente.FactionInfo
---@field name string
---@field personality string
---@field controller entente.Controller
---@field dormant boolean
---@field key entente.Wide

--- A change that a replay has made.
---@class entente.Command
---@field name string
---@field args table<string, entente.Value>

--- A mistake in a file. Lines and columns count from 1; 0 means unknown.
---@class entente.Diagnostic
---@field severity entente.Severity
---@field file string
---@field line integer
---@field column integer
---@field message string
---@field source_line string
---@field text string All of that, laid out for a console.

--- A parameter and the name of its type, or a member of an enum.
---@class entente.Parameter
---@field name string
---@field value entente.Value

--- Something that a ruleset names: a fact, a rule, a scene, a report and so on.
---@class entente.Declaration
---@field kind string
---@field name string
---@field source string The name of the layer that declared it last.
---@field file string
---@field line integer
---@field scope entente.Scope
---@field type string
---@field implied boolean Nothing declares it: a treaty reads it, so the host should supply it.
---@field feature string The feature that it belongs to, if any.
---@field parameters entente.Parameter[]

--- A treaty that can be signed.
---@class entente.TreatyType
---@field name string
---@field type string
---@field display_name string
---@field description string
---@field matching string What the other side holds.
---@field duration integer -1 is open-ended, 0 acts once, and -N is open-ended with N ticks' notice.
---@field prerequisites string[]
---@field bonuses string[]
---@field grants string[]
---@field secret boolean Only its two sides know of it, until a scene reveals it.

--- Why a call was refused. It has changed nothing.
---@class entente.Error
---@field code string A stable key, such as `truce` or the name of the step that vetoed.
---@field message string The cause, in English.
---@field diagnostics entente.Diagnostic[] Every mistake found, when files were read.
---@field args table<string, entente.Value> For a refusal of diplomacy, what its wording names.
---@field text string? The cause, for a player.

return {
    kinds = { faction = 0, region = 1, holding = 2, unit = 3, knowledge = 4, entity = 5 },
    args_members = { args = true, fields = true, most = true, needs = true }, -- These hold what a ruleset names.
}
