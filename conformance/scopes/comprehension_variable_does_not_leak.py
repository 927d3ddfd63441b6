# A comprehension's variable is not defined afterwards.
# level: language
# needs:
# exercises: push_inlined_comprehension_state
# since:
print([i for i in range(2)])
try:
    i
except NameError:
    print("NameError")
