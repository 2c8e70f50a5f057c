//! The checker's games in words. No verdict rests on these.

use anyhow::{Context, Result};

pub struct Description {
    name: &'static str,
    pub rules: &'static str,
    pub source: &'static str,
    /// Arguments for `gamecert prove --game NAME`.
    pub example: &'static str,
}

pub fn description(game: &str) -> Result<&'static Description> {
    let found = ALL.iter().find(|description| description.name == game);
    found.with_context(|| format!("the game {game:?} has no description"))
}

static ALL: &[Description] = &[
    Description {
        name: "sum-removal",
        rules: "The items are 1..k-1. Remove two or three of them that sum to k.",
        source: "OEIS A361457",
        example: "--params='k=16' --grundy",
    },
    Description {
        name: "divisor-removal",
        rules: "The items are 2..k. Pick a remaining number and remove it with its divisors.",
        source: "OEIS A393927",
        example: "--params='k=28'",
    },
    Description {
        name: "node-kayles",
        rules: "Pick a remaining vertex and remove it with its neighbours. The graph is path, \
                petersen (the generalised P(n,2), n >= 5) or queens, each with n, or grid with \
                rows and cols.",
        source: "OEIS A002187, A316533, A316632 and A344227",
        example: "--params='graph=grid;rows=3;cols=7' --grundy",
    },
    Description {
        name: "cram",
        rules: "Cell (r,c) is item r*cols+c. Remove two remaining cells that share a side.",
        source: "Beling and Rogalski, doi:10.1016/j.artint.2020.103262",
        example: "--params='rows=4;cols=5' --grundy",
    },
    Description {
        name: "annihilation",
        rules: "Tokens stand on vertices 0..n-1 of an acyclic digraph. Slide one along an arc; \
                if it meets another, both vanish.",
        source: "Fraenkel, in Games of No Chance, 1996",
        example: "--params='n=4;arcs=1,0/2,0/2,1/3,2' --position=1,3 --grundy",
    },
    Description {
        name: "own-graph",
        rules: "Node-Kayles on the graph that the certificate carries.",
        source: "yours",
        example: "--params='vertices=1,2,3,4;edges=1,2/2,3/2,4' --grundy",
    },
    Description {
        name: "own-removal",
        rules: "A move removes the items before its +, which must all remain, and whatever \
                remains of those after it.",
        source: "yours",
        example: "--params='items=1,2,3,4;moves=1,2/2,3/4+1,3' --grundy",
    },
    Description {
        name: "nim",
        rules: "Any number of heaps. Lower one of them: a Nim move.",
        source: "Bouton; Sprague; Grundy",
        example: "--position=3,5,9 --grundy",
    },
    Description {
        name: "nim-adjoined",
        rules: "One heap for each entry of a vector. Make a Nim move, or subtract one of the \
                vectors once. This rule is reconstructed.",
        source: "Blass, Fraenkel and Guelman, J. Combin. Theory A, 1998",
        example: "--params='vectors=2,2/1,3' --position=0..6,0..6",
    },
    Description {
        name: "subtraction",
        rules: "Any number of heaps. Take one of the amounts from one of them.",
        source: "Berlekamp, Conway and Guy, Winning Ways",
        example: "--params='amounts=1,3,4' --position=0..20",
    },
    Description {
        name: "octal",
        rules: "Any number of heaps. Digit i of the code lets a move take i from one heap and \
                leave none of it (1), one heap (2) or two heaps (4), or a sum of those. After \
                4. in place of 0., a move may also split a heap and take nothing.",
        source: "Guy and Smith, The G-values of various games, 1956",
        example: "--params='code=0.77' --position=0..20",
    },
    Description {
        name: "subtraction-pass",
        rules: "Position x,p. Take 2, 4n or 4n+2 from x, or use up the shared pass (p goes from 1 \
                to 0) if x >= 2. That bound on x is our reading of the source.",
        source: "arXiv 2605.14321",
        example: "--params='n=3' --position=1000,1 --grundy",
    },
    Description {
        name: "slow-nim",
        rules: "n heaps. Choose a count from the list a, and take one token from each of that \
                many heaps.",
        source: "arXiv 2404.06608",
        example: "--params='n=4;a=1,4' --position=2,3,4,5",
    },
    Description {
        name: "chocolate-triangle",
        rules: "Position x,y,z with y <= (x+z)/k. Lower one coordinate; y then falls to (x+z)/k, \
                rounded down, if it is above that. This rule is reconstructed.",
        source: "arXiv 1711.04954",
        example: "--params='k=3' --position=7,4,7 --grundy",
    },
    Description {
        name: "chocolate-step",
        rules: "Position y,z with y <= z/k. Lower one coordinate; y then falls to z/k, rounded \
                down, if it is above that.",
        source: "arXiv 1711.05035",
        example: "--params='k=2' --position=0..5,0..11",
    },
    Description {
        name: "lexicode",
        rules: "One number. Go to a smaller one that differs from it in fewer than d bits. This \
                rule is reconstructed.",
        source: "Conway and Sloane, 1986; OEIS A075926 and A075928",
        example: "--params='d=3' --position=0..31",
    },
    Description {
        name: "own-heaps",
        rules: "Subtract a vector of take once, or any positive multiple of a vector of \
                multiples.",
        source: "yours",
        example: "--params='heaps=1;take=1/3/4;multiples=-' --position=0..20",
    },
    Description {
        name: "wythoff",
        rules: "Position x,y. Make a Nim move, or a diagonal move: the same amount from both.",
        source: "Wythoff; OEIS A004481, A000201 and A001950",
        example: "--position=0..12,0..12",
    },
    Description {
        name: "wythoff-w",
        rules: "As wythoff, but a diagonal move must leave at least k in both heaps. This rule is \
                reconstructed.",
        source: "arXiv 1403.2512",
        example: "--params='k=2' --position=5,7",
    },
    Description {
        name: "wythoff-t",
        rules: "As wythoff, but a diagonal move must leave both heaps positive and change \
                larger/smaller, rounded down, by at most k. This rule is reconstructed.",
        source: "arXiv 1403.2512",
        example: "--params='k=1' --position=4,6",
    },
    Description {
        name: "wythoff-pass",
        rules: "Position x,y,p. Move as in wythoff, or use up the shared pass (p goes from 1 to \
                0) unless x = y = 0.",
        source: "arXiv 1711.04960",
        example: "--position=6,7,1",
    },
    Description {
        name: "wythoff-terminal",
        rules: "As wythoff, but there is no move once x+y <= k.",
        source: "arXiv 2510.11767 and 2605.01435",
        example: "--params='k=2' --position=7,13",
    },
    Description {
        name: "wythoff-heaps",
        rules: "k >= 3 heaps. Lower up to k-1 of them by any amounts, or all k by the same amount.",
        source: "Fraenkel and Zusman, Computers and Games, 1998",
        example: "--params='k=3' --position=6,7,8",
    },
    Description {
        name: "wythoff-st",
        rules: "Position x,y. Make a Nim move, or take i from either heap and j from the other, \
                where 0 < i <= j < s*i+t.",
        source: "arXiv math/9809074; OEIS A045671 and A045672",
        example: "--params='s=2;t=2' --position=5,9 --grundy",
    },
    Description {
        name: "invariant",
        rules: "Position x,y. Subtract a Beatty pair of alpha (phi, sqrt2 or sqrt3), in either \
                order.",
        source: "arXiv 1005.4162",
        example: "--params='alpha=phi' --position=0..8,0..8",
    },
    Description {
        name: "invariant-star",
        rules: "Position x,y. Subtract any P-position of invariant other than 0,0. These come \
                from a table that is verified in the same run.",
        source: "arXiv 1005.4162",
        example: "--params='alpha=sqrt2' --position=8,20",
    },
    Description {
        name: "chromatic-nim",
        rules: "Position x,y. If a heap has a positive size in the red set (beatty-ALPHA, \
                multiples-M or evil), make a Nim move. If not, lower one heap or both by any \
                amounts. That beatty-ALPHA means the larger members of the pairs is reconstructed.",
        source: "arXiv 1601.03034",
        example: "--params='red=beatty-phi' --position=12,20",
    },
    Description {
        name: "mouse",
        rules: "Position x <= y. Take any amount from one heap, or from both heaps amounts that \
                are equal or, if 3 divides y-x, differ by one. This rule is reconstructed.",
        source: "Fraenkel, The Rat game and the Mouse game",
        example: "--position=0..9,0..14",
    },
    Description {
        name: "rat",
        rules: "Position x <= y <= z. Take any amounts from one or two heaps, or from all three \
                such that two of the amounts are close; format-games.md says how close. This rule \
                is reconstructed.",
        source: "Fraenkel, The Rat game and the Mouse game",
        example: "--position=3,6,11",
    },
    Description {
        name: "large-rat",
        rules: "d heaps. Take any amounts, unless each is half of the next, rounded up, and the \
                last is 2^(d-1) mod 2^d-1; or each is half of the next, rounded either way, and \
                2^d-1 divides the last. This rule is reconstructed.",
        source: "Fraenkel and Larsson, arXiv 1705.03061",
        example: "--params='d=3' --position=3,6,11",
    },
    Description {
        name: "digraph",
        rules: "Tokens stand on vertices 0..n-1 of a digraph that may have cycles. Slide one along an \
                arc; if it meets another, both vanish. Endless play is a draw.",
        source: "Smith; Fraenkel and Yesha",
        example: "--params='n=5;arcs=0,1/1,2/2,0/2,3/3,4' --position=3 --grundy",
    },
];
