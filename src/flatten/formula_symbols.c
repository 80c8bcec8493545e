/* Lists of " name=text". Few documents have formulas, so these are small and not fast. */
#include "flatten/formula_symbols.h"

static htmlruns_string look_up_symbol(const char *list, slice name)
{
    char key[LONGEST_TEX_COMMAND + sizeof " ="] = " ";
    if (!name.length || name.length > LONGEST_TEX_COMMAND)
        return (htmlruns_string){0};
    memcpy(key + 1, name.data, name.length);
    key[name.length + 1] = '=';
    const char *entry = memchr(name.data, '\0', name.length) ? NULL : strstr(list, key);
    if (!entry)
        return (htmlruns_string){0};
    entry += name.length + 2;
    return (htmlruns_string){entry, strcspn(entry, " ")};
}

htmlruns_string tex_symbol(slice name)
{
    return look_up_symbol(
        " alpha=α beta=β gamma=γ delta=δ epsilon=ϵ varepsilon=ε zeta=ζ eta=η theta=θ vartheta=ϑ"
        " iota=ι kappa=κ lambda=λ mu=μ nu=ν xi=ξ pi=π rho=ρ sigma=σ tau=τ upsilon=υ phi=ϕ varphi=φ"
        " chi=χ psi=ψ omega=ω Gamma=Γ Delta=Δ Theta=Θ Lambda=Λ Xi=Ξ Pi=Π Sigma=Σ Upsilon=Υ Phi=Φ"
        " Psi=Ψ Omega=Ω pm=± mp=∓ times=× div=÷ cdot=⋅ ast=* star=⋆ circ=∘ bullet=∙ oplus=⊕"
        " otimes=⊗ odot=⊙ cap=∩ cup=∪ setminus=∖ wedge=∧ land=∧ vee=∨ lor=∨ neg=¬ lnot=¬ lt=< gt=>"
        " le=≤ leq=≤ leqslant=≤ ge=≥ geq=≥ geqslant=≥ ne=≠ neq=≠ ll=≪ gg=≫ approx=≈ sim=∼ simeq=≃"
        " cong=≅ equiv=≡ propto=∝ in=∈ notin=∉ ni=∋ subset=⊂ supset=⊃ subseteq=⊆ supseteq=⊇ perp=⊥"
        " parallel=∥ mid=∣ to=→ rightarrow=→ longrightarrow=→ leftarrow=← gets=← mapsto=↦"
        " leftrightarrow=↔ Rightarrow=⇒ implies=⇒ Leftarrow=⇐ Leftrightarrow=⇔ iff=⇔ uparrow=↑"
        " downarrow=↓ sum=∑ prod=∏ int=∫ iint=∬ oint=∮ bigcup=⋃ bigcap=⋂ infty=∞ partial=∂ nabla=∇"
        " forall=∀ exists=∃ emptyset=∅ varnothing=∅ hbar=ℏ ell=ℓ aleph=ℵ angle=∠ prime=′ dagger=†"
        " top=⊤ bot=⊥ dots=… ldots=… cdots=⋯ vdots=⋮ ddots=⋱ langle=⟨ rangle=⟩ lfloor=⌊ rfloor=⌋"
        " lceil=⌈ rceil=⌉ lbrace={ rbrace=} vert=| lvert=| rvert=| Vert=‖ lVert=‖ rVert=‖ |=‖"
        " colon=: backslash=\\ bmod=mod",
        name);
}

htmlruns_string tex_accent(slice name)
{
    return look_up_symbol(" hat=\u0302 widehat=\u0302 tilde=\u0303 widetilde=\u0303 bar=\u0304"
                          " overline=\u0304 dot=\u0307 ddot=\u0308 vec=\u20d7",
                          name);
}

htmlruns_string mathml_accent(slice mark)
{
    return look_up_symbol(" ^=\u0302 ˆ=\u0302 ~=\u0303 ˜=\u0303 ¯=\u0304 ˉ=\u0304 ‾=\u0304"
                          " ˙=\u0307 ¨=\u0308 →=\u20d7 \u20d7=\u20d7",
                          mark);
}

bool is_infix_operator(slice symbol)
{
    return slice_in(symbol,
                    "+ - − = < > ± ∓ × ÷ · ⋅ ⊕ ⊗ ∩ ∪ ∖ ∧ ∨ ≤ ≥ ≠ ≪ ≫ ≈ ∼ ≃ ≅ ≡ ∝ ∈ ∉ ⊂ ⊃ ⊆ ⊇ "
                    "→ ← ↦ ↔ ⇒ ⇐ ⇔ mod");
}
