# Type comments attach to statements and parameters when asked for.
# level: detail
# needs: keyword-arguments, import ast
# exercises: _PyPegen_add_type_comment_to_arg
# since: 3.13
import ast

source = """
def f(a,  # type: int
      *b  #type:str
      ):
    # type: (...) -> None
    for c in b:  # type: bytes
        d = c  # type: ignore[x]
"""
print(ast.dump(ast.parse(source, type_comments=True), indent=1))
print(ast.dump(ast.parse("(a, *b, **c) -> d", mode="func_type")))
