# Displays longer than the compiler's chunks keep their order.
# level: language
# needs: generator-expressions, f-strings, builtin eval, builtin list, builtin range
# exercises: starunpack_helper_impl
# since: 3.9
x = 0
items = ", ".join(f"x + {n}" for n in range(300))
pairs = ", ".join(f"{n}: x" for n in range(300))
print(eval(f"[{items}]") == list(eval(f"({items})")) == list(eval(f"{{{pairs}}}")) == list(range(300)))
