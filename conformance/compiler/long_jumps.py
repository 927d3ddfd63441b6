# A jump over more than 255 code units takes EXTENDED_ARG, forwards and backwards.
# level: detail
# needs: builtin compile, builtin exec, builtin len, builtin list
# exercises: resolve_jump_offsets
# since: 3.14
source = "n = total = 0\nwhile n < 3:\n n += 1\n if n == 2: continue\n" + " total += n\n" * 300
code = compile(source, "<case>", "exec")
exec(code)
print(total, len(code.co_code), list(code.co_branches()))
