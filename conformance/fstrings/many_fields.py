# An f-string may have hundreds of fields.
# level: language
# needs:
# exercises: codegen_joined_str
# since:
print(eval("f'" + "{1}-" * 300 + "'") == "1-" * 300)
