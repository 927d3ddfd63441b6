# break in dead code outside a loop is found before anything runs.
# level: language
# needs:
# exercises: codegen_break
# since: 3.9
print("unreached")
if False:
    break
