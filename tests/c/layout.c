/* The record of each struct's size and offsets, with 64-bit and then 32-bit pointers. */

#include "../check.h"

#define SIZE(type, wide, narrow) CHECK_EQUAL(sizeof(type), sizeof(void *) == 8 ? wide : narrow)
#define AT(type, field, wide, narrow) \
    CHECK_EQUAL(offsetof(type, field), sizeof(void *) == 8 ? wide : narrow)

int main(void) {
    SIZE(wl_error, 264, 260);
    AT(wl_error, position, 0, 0);
    AT(wl_error, message, 8, 4);

    SIZE(wl_read_options, 32, 20);
    AT(wl_read_options, size, 0, 0);
    AT(wl_read_options, encoding, 8, 4);
    AT(wl_read_options, layout, 16, 8);
    AT(wl_read_options, skip_lines, 20, 12);
    AT(wl_read_options, column, 24, 16);

    SIZE(wl_dict_options, 80, 44);
    AT(wl_dict_options, size, 0, 0);
    AT(wl_dict_options, banned, 8, 4);
    AT(wl_dict_options, banned_count, 16, 8);
    AT(wl_dict_options, common, 24, 12);
    AT(wl_dict_options, common_count, 32, 16);
    AT(wl_dict_options, flags, 40, 20);
    AT(wl_dict_options, reserved, 44, 24);
    AT(wl_dict_options, rules, 48, 28);
    AT(wl_dict_options, rule_count, 56, 32);
    AT(wl_dict_options, max_steps, 64, 36);
    AT(wl_dict_options, table_bytes, 72, 40);

    SIZE(wl_ladder_options, 32, 20);
    AT(wl_ladder_options, size, 0, 0);
    AT(wl_ladder_options, avoid, 8, 4);
    AT(wl_ladder_options, avoid_count, 16, 8);
    AT(wl_ladder_options, max_ladders, 24, 12);
    AT(wl_ladder_options, flags, 28, 16);

    SIZE(wl_puzzle_options, 64, 48);
    AT(wl_puzzle_options, size, 0, 0);
    AT(wl_puzzle_options, end, 8, 4);
    AT(wl_puzzle_options, avoid, 16, 8);
    AT(wl_puzzle_options, avoid_count, 24, 12);
    AT(wl_puzzle_options, seed, 32, 16);
    AT(wl_puzzle_options, letters, 40, 24);
    AT(wl_puzzle_options, length, 44, 28);
    AT(wl_puzzle_options, max_tries, 48, 32);
    AT(wl_puzzle_options, flags, 52, 36);
    AT(wl_puzzle_options, differences, 56, 40);
    AT(wl_puzzle_options, reserved, 60, 44);
    return checks_finish();
}
