# A clause over a one-item display acts as an assignment.
# level: language
# needs: display-unpacking, comprehensions, builtin range
# exercises: codegen_sync_comprehension_generator
# since: 3.9
print([y for x in range(3) for y in [x * x] if y], [y for x in ["ab"] for y in [*x]])
