class_name EntenteItems
## The usual items of a deal, which is an [Array] of them.
##
## An item is a [Dictionary] with a [code]kind[/code], [code]from[/code], [code]to[/code] and [code]args[/code].


## An item of any kind, such as a ruleset's own.
static func of(kind: String, from: Vector3i, to: Vector3i, args: Dictionary = {}) -> Dictionary:
	return {"kind": kind, "from": from, "to": to, "args": args}


## So much of a good, at once.
static func payment(from: Vector3i, to: Vector3i, good: String, amount: float) -> Dictionary:
	return of("payment", from, to, {"good": good, "amount": amount})


## [param amount] at each of the next [param times] ticks.
static func instalments(from: Vector3i, to: Vector3i, good: String, amount: float, times: int) -> Dictionary:
	return of("instalments", from, to, {"good": good, "amount": amount, "times": times})


## [param to] learns what [param from] knows.
static func teaching(from: Vector3i, to: Vector3i, knowledge: Vector3i) -> Dictionary:
	return of("teaching", from, to, {"knowledge": knowledge})


## A holding changes hands.
static func cession(from: Vector3i, to: Vector3i, holding: Vector3i) -> Dictionary:
	return of("cession", from, to, {"holding": holding})


## A unit changes hands.
static func handover(from: Vector3i, to: Vector3i, unit: Vector3i) -> Dictionary:
	return of("handover", from, to, {"unit": unit})


## A treaty, in which [param from] is [code]Player_1[/code].
static func pact(from: Vector3i, to: Vector3i, treaty: String) -> Dictionary:
	return of("pact", from, to, {"treaty": treaty})


## The end of their war.
static func armistice(from: Vector3i, to: Vector3i) -> Dictionary:
	return of("armistice", from, to)


## [param from] declares war on [param third].
static func war_on(from: Vector3i, to: Vector3i, third: Vector3i) -> Dictionary:
	return of("war_on", from, to, {"third": third})


## [param from] ends its treaty with [param third].
static func break_with(from: Vector3i, to: Vector3i, third: Vector3i, treaty: String) -> Dictionary:
	return of("break_with", from, to, {"third": third, "treaty": treaty})


## [param from] attacks an enemy's holding.
static func joint_attack(from: Vector3i, to: Vector3i, holding: Vector3i) -> Dictionary:
	return of("joint_attack", from, to, {"holding": holding})
