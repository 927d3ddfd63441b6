# An inner for over a one-item display compiles to an assignment.
# level: detail
# needs: comprehensions, import dis, builtin compile
# exercises: codegen_sync_comprehension_generator
# since: 3.12
import dis
code = compile("[y for x in a for y in [x]]", "", "eval")
print([it.opname for it in dis.get_instructions(code)].count("FOR_ITER"))
