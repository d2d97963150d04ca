// The table of hard boards. The note on each lists the limits that it defeats, all at once:
//
//   radius N    The pick-up is within N steps of the king,
//   between N   or of the rectangle that he and the gathering square span.
//   detour      The carrier keeps to a shortest route.
//   cut-off     The king rides only if a knight can reach his square.
//   nearest N   The carrier is one of the N knights nearest the king, or ties with one.
//   first N     The same, but a tie goes to the earlier knight.
//   king N      The gathering square is within N steps of the king,
//   centre N    or of the knights' centre,
//   middle N    or of the board's centre,
//   box N       or of the smallest rectangle that holds the pieces.
//   sum N       The gathering square costs the knights at most N more than their best one,
//   best N      or is one of their N best, where a tie goes to the earlier square.
//   depth N     No knight's route has more than N jumps.
//
// Such boards are too rare to look for during a test. A search found most of them, and each was
// chosen for the limits, or pairs of limits, that it adds. tests/tester.bats checks the notes.
#include "tester/hard_boards.h"

#include "parse/line.h"

// clang-format off
// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long board takes several lines
static const char *const lines[] = {
	// These have a few knights, and fit the IOI's task too.
	"A1G8H6G4D8",                     // radius 2, detour, nearest 1, king 5
	"A1F4D8A8",                       // detour, nearest 1, sum 0
	"A1E7H4F8",                       // radius 2, sum 1
	"A1H6H7B7",                       // detour, king 5, sum 1
	"A1C1F1E1H1",                     // nearest 2, box 1
	"A2F4G7G3F8F1F6",                 // radius 3, nearest 3, king 5, box 0
	"G1C6H7F4H5A7",                   // nearest 3, centre 2, sum 1
	"H2B7F7C6E6A1",                   // detour, nearest 3, king 5, centre 1, box 0
	"H1A6B8A5D7C7",                   // radius 4, nearest 2, king 5
	"A6E1H7G7H4F6",                   // centre 2, sum 2, box 0
	"B8H2C1F3D1F1",                   // radius 2, nearest 2, king 5, centre 1, sum 0
	"H8D2A8A4B4H1B2",                 // radius 1, nearest 3, king 5, centre 1, sum 1
	"A1H8G4E8G8F2",                   // radius 3, nearest 2, king 5, centre 1
	"E3C7D8D7",                       // between 1

	// These are for a program that is exact only with a few knights.
	"A1G8G2E6F5H4F4H7C8E7H5F7",       // radius 3, nearest 3, king 5
	"A8B1B2G4G6G7F5E8C1G3F4F6E4",     // radius 2, nearest 3, centre 1, box 0
	"A8E4A1E8D3E3C1A3G4E5F6H5C4",     // detour, nearest 3, centre 1
	"B7A1E1B2C4H2H7H3H6G8F7D3G3G7",   // nearest 3, centre 1, sum 1
	"H1B2A8B4F6H7B3F8A1C5D8B8G8E5D5D3E8H5A3C6D6A4", // radius 2, nearest 3, king 5
	"A1G2E1D8A8E4A6D6F8H2F3C7D7G4H6C5C8G3H3F7G7E5", // detour, nearest 3, king 5
	"A8C5C1F2H7A1H5E3H2H1F1D4E5F3E2B3C2H4H3C4B1G7H8E4D1G4F6A3A5F7G1G2G8E1", // detour, nearest 3
	"A8D3G7F4C2A3G4E1F6F7G6E4H6H3H5G2H8E8E5B1D6D7H7H1C5A1D5B2F1C3F8E3B3H2D2", // radius 1, nearest 3
	"H8B4B3A3G1A6A2G2B2F5H3C3F7H4D5E4F3E7A5B6D4D6", // best 5

	// On these two, the knights cannot reach every square.
	"13x2:G1K2A1M1",                  // cut-off, centre 1
	"2x12:B12B2A4B6B10A8",            // cut-off, radius 1

	// The rest are for a program that is exact only on small boards, or has wider limits.
	"10x14:J14G1F3B3E4H1",            // radius 4, detour, nearest 1, sum 1
	"26x30:Z4A22W26B28Q23K29",        // radius 10, detour, nearest 3, centre 3, sum 2
	"26x30:W1F26E27U30",              // radius 10, detour, nearest 2, centre 3, box 0
	"26x30:U27Z25Y28C3",              // depth 15
	// radius 3, detour, nearest 3, centre 2, sum 1
	"26x30:Z3J13H4J1G28W29Z17Q18Q14F17A12O9R28G19E19B27A13W25Q9R18Z28D25I14P24C21K15L24L4N20M19"
	"A21A11S13",
	// radius 6, nearest 3, centre 3
	"26x30:X4J6Y25L12K28C7E11P19P16N11C16G12D17W21U15G25G16R19U18M9V18Z30F25B26F14P12C17V20Q19N24"
	"B28L7Q18",
	// radius 2, detour, nearest 3, centre 1
	"16x16:A1I6P9G7I4N13L16A14K13L14E15A10A9B10C12H13K14A12C16P1D13H16I16M16I13E12C14P7P8K7G11P14"
	"A15J11M8I9F8G10E13O2O4L6J10C11O13M12C15M7J6J15K15E16N15O1A11B12C8O7J4G8O14L10E14N5G14",
	// radius 4, detour, nearest 3
	"26x30:A1B16I17X17N25P13W25S19Q15S24V15W14X13S11S23O16U24U16Q23N21H24N19L18Y11L15R24L17G20P20"
	"Q12Y19H22O12Q18R15P21Y12Q25M20J11W21L22I15K19L21U21P14M11M13X18T27X19Q19H12U17G13W5Y15X23L16"
	"H19S20Y22K12Q14W18I13Y20V19U14H16L11P17Q13M16O18P12V13H20G24U18I23Y16W20K16W15V20P11T23T12"
	"Y24J24N23O17I11X26M19J23U11I21M24U19H11L12D13O21N15K14H13L23W13",
	// middle 5, first 10
	"26x30:T14A1A2A3A4A5A6A7A8A9A10A11A12A13A14A15A16A17A18A19A20B1B2B3B4B5B6B7B8B9B10B11B12B13B14"
	"B15B16B17B18B19B20C1C2C3C4C5C6C7C8C9C10C11C12C13C14C15C16C17C18C19C20D1D2D3D4D5D6D7D8D9D10D11"
	"D12D13D14D15D16D17D18D19D20E1E2E3E4E5E6E7E8E9E10E11E12E13E14E15E16E17E18E19E20F1F2F3F4F5F6F7"
	"F8F9F10F11F12F13F14F15F16F17F18F19F20G1G2G3G4G5G6G7G8G9G10G11G12G13G14G15G16G17G18G19G20H1H2"
	"H3H4H5H6H7H8H9H10H11H12H13H14H15H16H17H18H19H20I1I2I3I4I5I6I7I8I9I10I11I12I13I14I15I16I17I18"
	"I19I20J1J2J3J4J5J6J7J8J9J10J11J12J13J14J15J16J17J18J19J20",
};
// NOLINTEND(bugprone-suspicious-missing-comma)
// clang-format on
_Static_assert(COUNT_OF(lines) == SMALL_HARD_BOARDS + LARGE_HARD_BOARDS, "each needs a place");

void hard_board(uint64_t index, Board *board)
{
	BoardBuilder builder = {0};
	ParseError error;
	Cursor cursor = cursor_open(span_of(lines[index]), &error);
	line_parse(&builder, (SizeSpec){{8, 8}, SIZED_COLS_FIRST}, &cursor, false);
	*board = builder.board;
}
