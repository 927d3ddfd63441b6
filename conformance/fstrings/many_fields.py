# An f-string may have hundreds of fields.
# level: language
# needs: builtin eval
# exercises: codegen_joined_str
# since: 3.9
print(eval("f'" + "{1}-" * 300 + "'") == "1-" * 300)
