"""Lists what preprocessed headers declare. It reads declarations by their shape, and needs no compiler."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from .tokens import Group, Item, before, is_group, is_name, spell, split, with_angles_grouped, without_annotations

TAGS = ("struct", "class", "union", "enum")
LINKAGES = ("extern", "static", "inline", "__inline__", '"C"', '"C++"')
SPECIFIERS = (*TAGS, *LINKAGES, "constexpr", "typename", "__restrict__")
TYPE_WORDS = ("void", "bool", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "const")


@dataclass(frozen=True)
class Signature:
    result: str
    parameters: tuple[str, ...]
    required: int

    def renamed(self, aliases: dict[str, str]) -> "Signature":
        def rename(text: str) -> str:
            return " ".join(aliases.get(word, word) for word in text.split())

        return Signature(rename(self.result), tuple(map(rename, self.parameters)), self.required)

    def serves(self, old: "Signature") -> bool:
        """Whether every call of `old` is a call of this one too."""
        is_same_start = self.parameters[: len(old.parameters)] == old.parameters
        return self.result == old.result and is_same_start and self.required <= old.required


@dataclass
class Declaration:
    kind: str
    header: str
    signatures: set[Signature] = field(default_factory=set)


def statements(items: list[Item]) -> Iterator[list[Item]]:
    """Each ends at a semicolon, or after the body of a function or a namespace."""
    statement: list[Item] = []
    for item in items:
        if item != ";":
            statement.append(item)
        if item == ";" or is_group(item, "{"):
            tidy = with_angles_grouped(without_annotations(statement))
            is_whole = "namespace" in tidy or tidy[:1] == ["extern"] or any(is_group(part, "(") for part in tidy)
            if item == ";" or is_whole:
                yield tidy
                statement = []


def without_template_heads(statement: list[Item]) -> list[Item]:
    while statement[:1] == ["template"] and is_group(statement[1], "<"):
        statement = statement[2:]
    return statement


def type_of(items: list[Item]) -> str:
    """Leaves out what makes no difference to a caller."""
    items = [item for item in items if item not in SPECIFIERS]
    items = items[:-1] if items[-1:] == ["const"] else items
    if "T" in items and all(item in ("T", "const", "*") for item in items):
        return "T"  # A template deduces the rest.
    if "*" not in items and "const" in items:
        items = [item for item in items if item not in ("const", "&")]
    return spell(items).replace("unsigned int", "unsigned").replace("long int", "long").replace("short int", "short")


def signature_of(result: list[Item], parameter_list: Group) -> Signature:
    parameters = [
        p for p in split(with_angles_grouped(without_annotations(parameter_list.items)), ",") if p != ["void"]
    ]
    types = []
    for parameter in parameters:
        words = [item for item in before(parameter, "=") if item not in SPECIFIERS]
        has_type = any(word != "const" for word in words[:-1]) and words[-2] != "::"
        types.append(type_of(words[:-1] if has_type and is_name(words[-1]) and words[-1] not in TYPE_WORDS else words))
    return Signature(type_of(result), tuple(types), sum("=" not in parameter for parameter in parameters))


def declared_name(declarator: list[Item]) -> str | None:
    """Of a variable, a field or a typedef."""
    for item in declarator:
        if isinstance(item, Group) and item.opener == "(" and item.items[:1] == ["*"]:
            return declared_name(item.items)
    words = [item for item in before(before(declarator, "="), ":") if isinstance(item, str)]
    return words[-1] if words and is_name(words[-1]) and words[-2:-1] != ["::"] else None


class Scanner:
    """Names are as in `cudaMalloc`, `cudaDeviceProp.major` and `cub::Sum`."""

    def __init__(self) -> None:
        self.found: dict[str, Declaration] = {}
        self.header = ""

    def add(self, name: str, kind: str) -> Declaration:
        return self.found.setdefault(name, Declaration(kind, self.header))

    def scan(self, items: list[Item], scope: str = "") -> None:
        for whole in statements(items):
            statement = without_template_heads(whole)
            if statement[:1] == ["@"]:
                self.header = str(statement[1]).strip('"')
            elif statement and statement[0] != "static_assert":
                self.statement(statement, scope)

    def statement(self, statement: list[Item], scope: str) -> None:
        last = statement[-1]
        if statement[0] == "using":
            if statement[1] != "namespace":
                self.add(f"{scope}{before(statement, '=')[-1]}", "type" if "=" in statement else "name")
        elif "namespace" in statement:
            self.namespace(statement, scope)
        elif statement[0] == "extern" and len(statement) == 3 and isinstance(last, Group) and last.opener == "{":
            self.scan(last.items, scope)
        elif statement[0] == "typedef":
            self.typedef(statement[1:], scope)
        elif any(is_group(item, "(") for item in before(statement, "=")) or "operator" in statement:
            self.function(statement, scope)
        elif statement[0] in TAGS:
            self.tagged_type(statement, scope, None)
        elif name := declared_name(statement):
            self.add(scope + name, "variable")

    def namespace(self, statement: list[Item], scope: str) -> None:
        names = [str(item) for item in before(statement, "=")[statement.index("namespace") + 1 :] if is_name(item)]
        for name in [] if statement[0] == "inline" else names:
            self.add(scope + name, "namespace")
            scope += f"{name}::"
        if isinstance(body := statement[-1], Group):
            self.scan(body.items, scope)

    def typedef(self, statement: list[Item], scope: str) -> None:
        names = [name for part in split(statement, ",") if (name := declared_name(part))]
        for name in names:
            self.add(scope + name, "type")
        if any(is_group(item, "{") for item in statement):
            self.tagged_type(statement, scope, names[0])

    def tagged_type(self, statement: list[Item], scope: str, alias: str | None) -> None:
        head = [item for item in statement if item not in TAGS]
        tag = str(head[0]) if is_name(head[0]) and head[1:2] != ["::"] else None
        if tag:
            self.add(scope + tag, "type")
        body = next((item.items for item in head if isinstance(item, Group) and item.opener == "{"), [])
        if statement[0] == "enum":
            inner = f"{scope}{tag}::" if statement[1] in ("class", "struct") else scope
            for enumerator in split(self.without_marks(body), ","):
                self.add(f"{inner}{enumerator[0]}", "enumerator")
        elif not scope and (owner := tag or alias):
            self.fields(body, owner)

    def fields(self, body: list[Item], owner: str) -> None:
        for member in statements(self.without_marks(body)):
            if member[:1] in (["private"], ["protected"], ["public"], ["using"], ["typedef"], []):
                continue
            inner = next((item for item in member if isinstance(item, Group) and item.opener == "{"), None)
            is_method = "operator" in member or any(
                isinstance(item, Group) and item.opener == "(" and item.items[:1] != ["*"] for item in member
            )
            if is_method:
                continue
            if inner and member[0] in TAGS:
                self.fields(inner.items, owner if member[-1] is inner else f"{owner}.{declared_name(member)}")
            for part in split(member, ",") if member[-1] is not inner else []:
                if name := declared_name(part):
                    self.add(f"{owner}.{name}", "field")

    def function(self, statement: list[Item], scope: str) -> None:
        if "operator" in statement:
            return
        for at, item in enumerate(statement):
            if isinstance(item, Group) and item.opener == "(" and at > 0 and statement[at - 1] != "decltype":
                name = statement[at - 1]
                if is_name(name) and statement[at - 2] != "::":
                    self.add(f"{scope}{name}", "function").signatures.add(signature_of(statement[: at - 1], item))
                return

    @staticmethod
    def without_marks(items: list[Item]) -> list[Item]:
        marks = {at + step for at, item in enumerate(items) if item == "@" for step in range(3)}
        return [item for at, item in enumerate(items) if at not in marks]
