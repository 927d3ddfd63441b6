//! The features of the language that an implementation may lack.
//!
//! What the smallest Python has is not listed: assignment, calls, `if`, loops, ints, strings, lists,
//! tuples and dicts.

use pyspec_parser::ast::{
    Constant, Expr, ExprContext, ExprKind as E, Operator, Stmt, StmtKind as S, TypeParam,
    TypeParamKind as T,
};

use super::Feature;
use crate::header::Version;
use crate::syntax::Node;

/// Each row is `name [since minor]: probe => pattern of the nodes that use it,`.
macro_rules! features {
    ($($name:literal $(since $minor:literal)?: $probe:literal => $pattern:pat $(if $guard:expr)?,)*) => {
        pub static FEATURES: &[Feature] = &[$(Feature {
            name: $name,
            since: [$(Version($minor),)? Version::OLDEST][0],
            probe: $probe,
            is_used_by: |node| matches!(node, $pattern $(if $guard)?),
        }),*];
    };
}

macro_rules! stmt {
    ($kind:pat) => {
        Node::Stmt(Stmt { kind: $kind, .. })
    };
}

macro_rules! expr {
    ($kind:pat) => {
        Node::Expr(Expr { kind: $kind, .. })
    };
}

features! {
    "functions": "def f(x):\n    return x\nprint(f(1))" => Node::Tag("FunctionDef"),
    "lambda": "print((lambda: 1)())" => Node::Tag("Lambda"),
    "default-arguments": "def f(x=1):\n    print(x)\nf()" =>
        Node::Arguments(it) if !it.defaults.is_empty(),
    "keyword-arguments": "def f(x):\n    print(x)\nf(x=1)" => Node::Keyword(it) if it.arg.is_some(),
    "variadic-parameters": "def f(*a, **k):\n    print(a[0])\nf(1)" =>
        Node::Arguments(it) if it.vararg.is_some() || it.kwarg.is_some(),
    "keyword-only": "def f(*, x):\n    print(x)\nf(x=1)" =>
        Node::Arguments(it) if !it.kwonlyargs.is_empty(),
    "positional-only": "def f(x, /):\n    print(x)\nf(1)" =>
        Node::Arguments(it) if !it.posonlyargs.is_empty(),
    "call-unpacking": "print(*[1], **{})" =>
        expr!(E::Call { args, keywords, .. })
        if has_star(args) || keywords.iter().any(|it| it.arg.is_none()),
    "display-unpacking": "print([*[1], {**{}}][0])" => expr!(kind) if unpacks(kind),
    "starred-assignment": "a, *b = 1, 2\nprint(a)" =>
        expr!(E::Starred { ctx: ExprContext::Store, .. }),
    "decorators": "def d(f):\n    return 1\n@d\ndef f():\n    pass\nprint(f)" =>
        stmt!(S::FunctionDef { decorator_list, .. }
            | S::AsyncFunctionDef { decorator_list, .. }
            | S::ClassDef { decorator_list, .. }) if !decorator_list.is_empty(),
    "global": "def f():\n    global x\n    x = 1\nf()\nprint(x)" => Node::Tag("Global"),
    "nonlocal":
        "def f(x):\n    def g():\n        nonlocal x\n        x = 1\n    g()\n    print(x)\nf(0)" =>
        Node::Tag("Nonlocal"),
    "del": "x = [0, 1]\ndel x[0]\nprint(x[0])" => Node::Tag("Delete"),
    "assert": "assert 1\nprint(1)" => Node::Tag("Assert"),
    "loop-else": "for x in []:\n    pass\nelse:\n    print(1)" =>
        stmt!(S::For { orelse, .. } | S::AsyncFor { orelse, .. } | S::While { orelse, .. })
        if !orelse.is_empty(),

    "classes": "class C:\n    x = 1\nprint(C().x)" => Node::Tag("ClassDef"),
    "inheritance": "class A:\n    x = 1\nclass B(A):\n    pass\nprint(B.x)" =>
        stmt!(S::ClassDef { bases, .. }) if !bases.is_empty(),
    "multiple-inheritance":
        "class A:\n    pass\nclass B:\n    x = 1\nclass C(A, B):\n    pass\nprint(C.x)" =>
        stmt!(S::ClassDef { bases, .. }) if bases.len() > 1,
    "metaclasses": "class M(type):\n    x = 1\nclass C(metaclass=M):\n    pass\nprint(C.x)" =>
        Node::Identifier(name) if *name == "metaclass",
    "init-subclass":
        "class A:\n    def __init_subclass__(cls):\n        print(1)\nclass B(A):\n    pass" =>
        Node::Identifier(name) if *name == "__init_subclass__",
    "descriptors":
        "class D:\n    def __get__(self, o, t):\n        return 1\nclass C:\n    x = D()\nprint(C().x)" =>
        Node::Identifier(name) if ["__get__", "__set__", "__delete__"].iter().any(|it| name == it),
    "slots":
        "class C:\n    __slots__ = ()\ntry:\n    C().x = 0\nexcept AttributeError:\n    print(1)" =>
        Node::Identifier(name) if *name == "__slots__",
    "finalizers":
        "import gc\nclass C:\n    def __del__(self):\n        print(1)\nC()\ngc.collect()" =>
        Node::Identifier(name) if *name == "__del__",

    "exceptions": "try:\n    raise Exception\nexcept Exception:\n    print(1)" =>
        Node::Tag("Try" | "Raise"),
    "exception-chaining":
        "try:\n    raise Exception from Exception(1)\nexcept Exception as e:\n    print(e.__cause__)" =>
        node if matches!(node, stmt!(S::Raise { cause: Some(_), .. }))
            || is_one_of(node, &["__cause__", "__context__", "__suppress_context__"]),
    "except-star" since 11: "try:\n    raise Exception\nexcept* Exception:\n    print(1)" =>
        Node::Tag("TryStar"),
    "with":
        "class C:\n    def __enter__(self):\n        print(1)\n    def __exit__(self, a, b, c):\n        pass\nwith C():\n    pass" =>
        Node::Tag("With"),

    "generators": "def g():\n    yield 1\nfor x in g():\n    print(x)" => Node::Tag("Yield"),
    "yield-from": "def g():\n    yield from [1]\nfor x in g():\n    print(x)" => Node::Tag("YieldFrom"),
    "comprehensions": "print([x for x in [1]][0])" => Node::Tag("ListComp" | "SetComp" | "DictComp"),
    "generator-expressions": "for y in (x for x in [1]):\n    print(y)" => Node::Tag("GeneratorExp"),
    "async": "async def f():\n    print(1)\ntry:\n    f().send(None)\nexcept StopIteration:\n    pass" =>
        Node::Tag("AsyncFunctionDef" | "Await"),
    "async-for": "async def f(y):\n    async for x in y:\n        pass\nprint(1)" =>
        Node::Tag("AsyncFor"),
    "async-with": "async def f(y):\n    async with y:\n        pass\nprint(1)" =>
        Node::Tag("AsyncWith"),
    "async-comprehensions": "async def f(y):\n    return [x async for x in y]\nprint(1)" =>
        Node::Comprehension(it) if it.is_async != 0,
    "async-generators":
        "async def g():\n    yield 1\ntry:\n    g().__anext__().send(None)\nexcept StopIteration as e:\n    print(e.value)" =>
        stmt!(S::AsyncFunctionDef { body, .. }) if crate::syntax::yields(body),

    "floats": "if 0.5 + 0.5 == 1:\n    print(1)" => Node::Constant(Constant::Float(_)),
    "complex": "if 1j * 1j == -1:\n    print(1)" => Node::Constant(Constant::Complex { .. }),
    "big-ints": "print(100000000000000000001 % 10)" => node if is_big_int(node),
    "bytes": "print(b'\\x01'[0])" => Node::Constant(Constant::Bytes(_)),
    "sets": "for x in {1, 1}:\n    print(x)" => Node::Tag("Set" | "SetComp"),
    "slices": "print('010'[1:2])" => Node::Tag("Slice"),
    "matmul": "class C:\n    def __matmul__(self, x):\n        return x\nprint(C() @ 1)" =>
        Node::Tag("MatMult"),
    "walrus": "print((x := 1))" => Node::Tag("NamedExpr"),
    "f-strings": "print(f'{1}')" => Node::Tag("JoinedStr"),
    "t-strings" since 14: "print(t'{1}'.values[0])" => Node::Tag("TemplateStr"),
    "match" since 10: "match [1]:\n    case [x]:\n        print(x)" => Node::Tag("Match"),

    "annotations": "def f(x: 0) -> 0:\n    y: 0 = x\n    print(y)\nf(1)" => node if is_annotated(node),
    "type-parameters" since 12: "def f[T]():\n    print(1)\nf()" => Node::TypeParam(_),
    "type-parameter-defaults" since 13: "def f[T = 0]():\n    print(1)\nf()" =>
        Node::TypeParam(TypeParam {
            kind: T::TypeVar { default_value: Some(_), .. }
                | T::ParamSpec { default_value: Some(_), .. }
                | T::TypeVarTuple { default_value: Some(_), .. },
            ..
        }),
    "type-aliases" since 12: "type A = 1\nprint(A.__value__)" => Node::Tag("TypeAlias"),

    "code-objects": "def f(x):\n    pass\nprint(f.__code__.co_argcount)" =>
        node if is_one_of(node, &["__code__", "gi_code", "cr_code", "ag_code", "f_code"]),
    "frames": "def g():\n    yield\nx = g()\nprint(x.gi_frame.f_lineno)" =>
        node if is_one_of(node, &["_getframe", "gi_frame", "cr_frame", "ag_frame", "tb_frame"]),
    "tracebacks":
        "try:\n    raise Exception\nexcept Exception as e:\n    print(e.__traceback__.tb_lineno - 1)" =>
        node if is_one_of(node, &["__traceback__", "with_traceback"]),
}

fn is_one_of(node: Node<'_>, names: &[&str]) -> bool {
    matches!(node, Node::Identifier(name) if names.iter().any(|it| name == it))
}

fn has_star(items: &[Expr]) -> bool {
    items.iter().any(|item| matches!(item.kind, E::Starred { ctx: ExprContext::Load, .. }))
}

fn unpacks(display: &E) -> bool {
    match display {
        E::List { elts, .. } | E::Tuple { elts, .. } | E::Set { elts } => has_star(elts),
        E::Dict { keys, .. } => keys.iter().any(Option::is_none),
        _ => false,
    }
}

/// A literal, or a power or shift of literals, that needs more than 63 bits.
fn is_big_int(node: Node<'_>) -> bool {
    let literal = |expr: &Expr| match &expr.kind {
        E::Constant { value: Constant::Int(value), .. } => u32::try_from(value).ok(),
        _ => None,
    };
    match node {
        Node::Constant(Constant::Int(value)) => value.bits() > 63,
        expr!(E::BinOp { left, op, right }) => match (literal(left), op, literal(right)) {
            (Some(base), Operator::Pow, Some(power)) => {
                i64::from(base).checked_pow(power).is_none()
            }
            (Some(1..), Operator::LShift, Some(shift)) => shift >= 63,
            _ => false,
        },
        _ => false,
    }
}

fn is_annotated(node: Node<'_>) -> bool {
    match node {
        stmt!(S::FunctionDef { returns, .. } | S::AsyncFunctionDef { returns, .. }) => {
            returns.is_some()
        }
        Node::Arg(it) => it.annotation.is_some(),
        _ => matches!(node, Node::Tag("AnnAssign")),
    }
}
