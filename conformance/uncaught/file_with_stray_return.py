# return at the top of a file is found before anything runs.
# level: language
# needs:
# exercises: codegen_return
# since: 3.9
print("unreached")
return
