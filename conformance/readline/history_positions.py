# History is read from 1, and changed from 0.
# level: language
# needs: import readline
# exercises: readline_get_history_item_impl, readline_remove_history_item_impl
# since: 3.9
import readline
for line in "abc":
    readline.add_history(line)
readline.replace_history_item(0, "A")
readline.remove_history_item(1)
print(readline.get_current_history_length(), readline.get_history_item(1), readline.get_history_item(2))
readline.clear_history()
print(readline.get_current_history_length())
